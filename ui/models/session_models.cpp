#include "ui/models/session_models.h"

#include "app/monitor/session_monitor.h"
#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "app/rea/observing/session_notes.h"
#include "app/rea/tools/own_clients.h"
#include "bridge/base/find_text.h"
#include "ui/models/held_calls.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using app::SessionText;
using app::translated;
using app::Wording;
using bridge::CallOutcome;
using bridge::SessionInfo;
using bridge::SessionState;

namespace ui {
namespace {

using Cell = TableModel::Cell;

constexpr qint64 sampleBytes = qint64{1023} * 1024;

QString durationText(const bridge::CallInfo &call)
{
    // A running call is redrawn once a second, so tenths would only flicker.
    return call.finished
               ? Wording::shortDuration(call.duration())
               : Wording::duration(std::chrono::floor<std::chrono::seconds>(call.duration()));
}

/// Drops the folders from the paths in a command line, which would fill a row before the words that
/// matter.
QString withoutFolders(QString commandLine)
{
    static const QRegularExpression folders(uR"((?<![^ =:])/(?:[^ /:]+/)+(?=[^ ]))"_s);
    return commandLine.remove(folders);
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

SessionGroup groupOf(const SessionInfo &session)
{
    if (session.state == SessionState::Parked)
        return SessionGroup::Parked;
    if (session.state == SessionState::Waiting)
        return SessionGroup::Waiting;
    return session.isLive() ? SessionGroup::Live : SessionGroup::Ended;
}

QList<SessionInfo> inDisplayOrder(QList<SessionInfo> sessions)
{
    sessions.removeIf(app::own_clients::isFinishedChore);
    const auto order = [](const SessionInfo &session) {
        const QDateTime &time =
            !session.isLive() && session.end ? session.end->at : session.startedAt;
        return std::pair(groupOf(session), -time.toMSecsSinceEpoch());
    };
    std::stable_sort(sessions.begin(), sessions.end(),
                     [&order](const auto &a, const auto &b) { return order(a) < order(b); });
    return sessions;
}

void SessionModel::update(const QList<SessionInfo> &sessions, const app::SessionMonitor &monitor)
{
    QList<Card> cards;
    for (const SessionInfo &session : sessions)
        cards.append(cardOf(session, monitor.usage(session.id)));
    setCards(cards);
}

CardModel::Card SessionModel::cardOf(const SessionInfo &session, const app::Usage &usage)
{
    const Tone usual = session.isLive() ? Tone::Normal : Tone::Muted;
    Card card{session.id,
              headingOf(groupOf(session)),
              {{{{Wording::client(session), usual}, {session.shortId(), Tone::Muted}},
                {{SessionText::place(session), Tone::Muted}, {reaOf(session), Tone::Muted}},
                {{Wording::target(session), usual}, {SessionText::shortHash(session), Tone::Muted}},
                {activityOf(session), costOf(session, usage)}}}};
    // The heading says all that there is to say about a session that merely waits.
    if (Line &status = card.lines.back(); status.text.text == Wording::state(SessionState::Waiting))
        status = {};
    return card;
}

Cell SessionModel::activityOf(const SessionInfo &session)
{
    if (session.end && !session.isLive())
        return {Wording::ending(session), isFault(session.end->reason) ? Tone::Bad : Tone::Muted};
    if (session.end)
        return {Wording::state(session.state), toneOf(session.state)};
    // A note takes the place of a running call only if it is why the call isn't progressing.
    const app::Finding note = app::rea::SessionNotes::of(session).value(0);
    const std::optional<bridge::CallInfo> &call = session.currentCall;
    const bool isHeldUp =
        app::rea::Observed::in(session).openQuestions > 0
        || (session.heldCalls > 0 && session.requestsInFlight <= session.heldCalls);
    if (!note.title.isEmpty() && (!call || isHeldUp))
        return {translated(note.title),
                note.level == app::Finding::Level::Note ? Tone::Active : Tone::Warning};
    if (call) {
        QString text = Wording::call(*call);
        if (session.requestsInFlight > 1)
            text = tr("%1, and %2 more").arg(text, QString::number(session.requestsInFlight - 1));
        return {text, Tone::Active, percentOf(*call)};
    }
    const std::optional<std::chrono::seconds> left = session.timeToIdle();
    if (left && *left < 4min && session.hasCalledTool && session.caseName.isEmpty())
        return {tr("Times out in %1").arg(Wording::duration(*left)), Tone::Warning};
    return {SessionText::dotted(
                {Wording::state(session.state), session.keptAlive ? tr("Kept alive") : QString()}),
            toneOf(session.state)};
}

/// Gives how long the running call has taken, or else the session's memory, or when it ended.
Cell SessionModel::costOf(const SessionInfo &session, const app::Usage &usage)
{
    QString text;
    if (session.end && !session.isLive())
        text = Wording::moment(session.end->at);
    else if (session.currentCall)
        text = durationText(*session.currentCall);
    else if (!usage.processes.isEmpty() && session.reaCountedUnder.isEmpty())
        text = Wording::bytes(usage.history.last().memoryBytes);
    return {text, Tone::Muted};
}

/// The cards of the chats that share a REA all name it alike.
QString SessionModel::reaOf(const SessionInfo &session)
{
    return session.sharesReaWith.isEmpty() ? QString() : tr("Shared REA %1").arg(session.pid);
}

QString SessionModel::headingOf(SessionGroup group)
{
    return QStringList{tr("Live"), tr("Parked for the next client"), tr("Connected, with no REA"),
                       tr("Ended")}
        .at(static_cast<int>(group));
}

CallModel::CallModel(QObject *parent)
    : TableModel({{tr("Started"), u"00:00:00"_s},
                  {tr("Call"), {}},
                  {tr("Duration"), Wording::duration(3599s), true},
                  {tr("Reply"), Wording::bytes(sampleBytes / 2), true},
                  {tr("Outcome"), Wording::outcome({.outcome = CallOutcome::CancelledByClient}),
                   false, true}},
                 parent)
{
}

void CallModel::update(const bridge::SessionDetail &session, const Filter &isWanted)
{
    HeldCalls held(session.info);
    QList<Row> rows;
    for (qsizetype index = session.calls.size() - 1; index >= 0; --index) {
        const bridge::CallInfo &call = session.calls[index];
        const bool isTool = !call.tool.isEmpty();
        const QString whyHeld = isTool && !call.finished ? held.takeReason(call.tool) : QString();
        if (isWanted(call))
            rows.append({QString::number(call.number),
                         {{call.startedAt.toLocalTime().time().toString()},
                          {Wording::escaped(call.name()), isTool ? Tone::Normal : Tone::Muted},
                          {durationText(call)},
                          {call.replyBytes == 0 ? QString() : Wording::bytes(call.replyBytes)},
                          whyHeld.isEmpty()
                              ? Cell{Wording::outcome(call), toneOf(call.outcome), percentOf(call)}
                              : Cell{whyHeld, Tone::Warning}}});
    }
    setRows(rows);
}

ProcessModel::ProcessModel(QObject *parent)
    : TableModel({{tr("Command"), {}},
                  {tr("PID"), u"0000000"_s, true},
                  {tr("Memory"), Wording::bytes(sampleBytes), true},
                  {tr("CPU"), Wording::percent(800), true}},
                 parent)
{
}

void ProcessModel::update(const app::Usage &usage, const app::CommandLines &commandLines,
                          const QString &wanted)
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
        const QString command = withoutFolders(commandLines.value(process.pid, process.name));
        if (!bridge::holdsText(commandLines.value(process.pid, process.name), wanted)
            && QString::number(process.pid) != wanted)
            continue;
        rows.append({QString::number(process.pid),
                     {{branch + Wording::escaped(command.left(300))},
                      {QString::number(process.pid)},
                      {Wording::bytes(process.residentBytes)},
                      {cpuPercent ? Wording::percent(*cpuPercent) : QString()}}});
    }
    setRows(rows);
}

} // namespace ui
