#include "ui/models/session_models.h"

#include "app/monitor/session_monitor.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "app/rea/session_notes.h"

#include <QSet>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using app::translated;
using app::Wording;
using bridge::CallOutcome;
using bridge::SessionInfo;
using bridge::SessionState;

namespace ui {
namespace {

using Cell = TableModel::Cell;

constexpr qint64 sampleBytes = qint64{1023} * 1024;

Cell number(QString text, qint64 order)
{
    return {std::move(text), static_cast<double>(order)};
}

Cell noNumber()
{
    return number({}, -1);
}

Cell bytesCell(qint64 count)
{
    return number(Wording::bytes(count), count);
}

Cell cpuCell(std::optional<double> percent)
{
    return percent ? number(Wording::percent(*percent), qRound(*percent)) : noNumber();
}

Cell durationCell(const bridge::CallInfo &call)
{
    // A running call is redrawn once a second, so tenths would only flicker.
    const auto whole = std::chrono::floor<std::chrono::seconds>(call.duration());
    return call.finished ? number(Wording::shortDuration(call.duration()), call.duration().count())
                         : number(Wording::duration(whole), whole.count() * 1000);
}

Cell ageCell(const SessionInfo &session)
{
    const QDateTime until = session.end ? session.end->at : QDateTime::currentDateTimeUtc();
    // The sort order puts the youngest session first, and ended sessions after all live ones.
    constexpr qint64 farFuture = qint64{1} << 50;
    return number(Wording::duration(std::chrono::seconds(session.startedAt.secsTo(until))),
                  (session.isLive() ? 0 : farFuture) - session.startedAt.toMSecsSinceEpoch());
}

std::optional<int> percentOf(const bridge::CallInfo &call)
{
    return call.progress && !call.finished ? call.progress->percent() : std::nullopt;
}

Tone toneOf(CallOutcome outcome)
{
    if (outcome == CallOutcome::Running)
        return Tone::Active;
    if (outcome == CallOutcome::ToolError || outcome == CallOutcome::ProtocolError)
        return Tone::Bad;
    return outcome == CallOutcome::Done ? Tone::Normal : Tone::Warning;
}

} // namespace

Tone toneOf(SessionState state)
{
    static constexpr std::array tones{Tone::Active, Tone::Good,    Tone::Active, Tone::Muted,
                                      Tone::Good,   Tone::Warning, Tone::Muted};
    return tones.at(static_cast<size_t>(state));
}

SessionModel::SessionModel(QObject *parent)
    : TableModel({{tr("Client"), u"claude-desktop 10.10"_s},
                  {tr("Case"), u"invoice-2026"_s},
                  {tr("Target"), u"libexample.so.1"_s},
                  {tr("Transport"), u"HTTP"_s},
                  {tr("State"), Wording::state(SessionState::Stopping)},
                  {tr("PID"), u"0000000"_s, true},
                  {tr("Age"), Wording::duration(3599s), true},
                  {tr("Activity"), {}},
                  {tr("Elapsed"), Wording::duration(3599s), true},
                  {tr("Memory"), Wording::bytes(qint64{88} << 20), true},
                  {tr("CPU"), Wording::percent(800), true},
                  {tr("Times out in"), Wording::duration(3599s), true}},
                 parent)
{
}

void SessionModel::update(const app::SessionMonitor &monitor)
{
    QList<Row> rows;
    for (const SessionInfo &session : monitor.sessions())
        rows.append(rowOf(session, monitor.usage(session.id)));
    setRows(rows);
}

TableModel::Row SessionModel::rowOf(const SessionInfo &session, const app::Usage &usage)
{
    const bool isMeasured = session.isLive() && !usage.processes.isEmpty();
    QList<Cell> cells{
        {Wording::client(session)},
        {session.caseName},
        {Wording::target(session)},
        {Wording::transport(session.transport)},
        {Wording::state(session.state), static_cast<double>(session.state), toneOf(session.state)},
        session.pid == 0 ? noNumber() : number(QString::number(session.pid), session.pid),
        ageCell(session),
        {Wording::ending(session)},
        noNumber(),
        isMeasured ? bytesCell(usage.history.last().memoryBytes) : noNumber(),
        isMeasured ? cpuCell(usage.history.last().cpuPercent) : noNumber(),
        timeoutOf(session),
    };
    if (const std::optional<bridge::CallInfo> &call = session.currentCall) {
        QString text = Wording::call(*call);
        if (session.requestsInFlight > 1)
            text = tr("%1, and %2 more").arg(text, QString::number(session.requestsInFlight - 1));
        cells[Activity] = {.text = text, .percent = percentOf(*call)};
        cells[Elapsed] = durationCell(*call);
    }
    // The first note takes the place of a running call only if REA is waiting for the answer to a
    // question, since that is why the call isn't progressing. Otherwise the note is shown only
    // while no call runs.
    const app::Finding note = app::rea::SessionNotes::of(session).value(0);
    if (!note.title.isEmpty() && !session.end
        && (!session.currentCall || app::rea::Observed::in(session).openQuestions > 0))
        cells[Activity] = {.text = translated(note.title), .tone = Tone::Warning};
    if (!session.isLive()) {
        for (Cell &cell : cells)
            cell.tone = Tone::Muted;
    }
    if (session.end && isFault(session.end->reason))
        cells[Activity].tone = Tone::Bad;
    return {session.id, cells};
}

TableModel::Cell SessionModel::timeoutOf(const SessionInfo &session)
{
    if (session.keptAlive && !session.end)
        return {tr("Kept alive"), std::numeric_limits<double>::max(), Tone::Good};
    const std::optional<std::chrono::seconds> left = session.timeToIdle();
    if (!left)
        return noNumber();
    Cell cell = number(Wording::duration(*left), left->count());
    if (*left < 4min && session.hasCalledTool && session.caseName.isEmpty())
        cell.tone = Tone::Warning;
    return cell;
}

CallModel::CallModel(QObject *parent)
    : TableModel({{tr("Started"), u"00:00:00"_s},
                  {tr("Method"), u"resources/read"_s},
                  {tr("Tool"), {}},
                  {tr("Duration"), Wording::duration(3599s), true},
                  {tr("Sent"), Wording::bytes(sampleBytes / 2), true},
                  {tr("Received"), Wording::bytes(sampleBytes / 2), true},
                  {tr("Outcome"), Wording::outcome({.outcome = CallOutcome::CancelledByClient})}},
                 parent)
{
}

void CallModel::update(const QList<bridge::CallInfo> &calls)
{
    QList<Row> rows;
    for (const bridge::CallInfo &call : calls)
        rows.prepend(
            {QString::number(call.number),
             {{call.startedAt.toLocalTime().time().toString()},
              {Wording::escaped(call.method)},
              {Wording::escaped(call.tool)},
              durationCell(call),
              bytesCell(call.requestBytes),
              call.replyBytes == 0 ? noNumber() : bytesCell(call.replyBytes),
              {Wording::outcome(call), std::nullopt, toneOf(call.outcome), percentOf(call)}}});
    setRows(rows);
}

ProcessModel::ProcessModel(QObject *parent)
    : TableModel({{tr("Process"), {}},
                  {tr("PID"), u"0000000"_s, true},
                  {tr("Memory"), Wording::bytes(sampleBytes), true},
                  {tr("CPU"), Wording::percent(800), true}},
                 parent)
{
}

void ProcessModel::update(const app::Usage &usage)
{
    QList<Row> rows;
    // A process whose parent changes during a sample appears in that sample twice.
    QSet<qint64> listed;
    for (const auto &[process, cpuPercent] : usage.processes) {
        if (listed.contains(process.pid))
            continue;
        listed.insert(process.pid);
        const QString branch =
            process.depth > 1 ? u"     "_s.repeated(process.depth - 2) + u"└  "_s : QString();
        rows.append({QString::number(process.pid),
                     {{branch + Wording::escaped(process.name)},
                      {QString::number(process.pid)},
                      bytesCell(process.residentBytes),
                      cpuCell(cpuPercent)}});
    }
    setRows(rows);
}

} // namespace ui
