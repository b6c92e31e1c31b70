#include "ui/models/work_models.h"

#include "app/cases/samples/sample_files.h"
#include "app/present/journal_text.h"
#include "app/present/session_text.h"
#include "app/present/wording.h"
#include "ui/models/session_models.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;
using app::JournalText;
using app::SessionText;
using app::Wording;
using bridge::SessionInfo;

namespace ui {

QList<SampleWork> SampleWork::of(const app::CaseReport &report,
                                 const QList<app::JournalDatabase::ToolUse> &uses,
                                 const QList<app::Note> &notes)
{
    QList<SampleWork> samples;
    QMultiHash<QString, qsizetype> places; // A file and its copy share what has been done.
    const auto identity = [](const QString &path, const QString &hash) {
        return hash.isEmpty() ? path : hash;
    };
    const auto add = [&](const app::CaseReport::Sample &sample) {
        places.insert(identity(sample.path, sample.hash), samples.size());
        samples.append({sample});
    };
    std::for_each(report.samples.begin(), report.samples.end(), add);
    for (const app::JournalDatabase::ToolUse &use : uses) {
        const app::JournalEntry &row = use.latest;
        if (use.isBeforeReset || row.target.isEmpty())
            continue;
        if (!places.contains(identity(row.target, row.targetHash)))
            add({.path = row.target, .hash = row.targetHash, .lastUsed = row.time});
        for (const qsizetype place : places.values(identity(row.target, row.targetHash)))
            samples[place].uses.append(use);
    }
    for (const app::Note &note : notes) {
        for (const qsizetype place : places.values(identity(note.target, note.targetHash)))
            ++samples[place].findings;
    }
    return samples;
}

QList<SessionInfo> SampleWork::sessionsIn(const app::SessionMonitor &monitor,
                                          const QString &caseName) const
{
    QList<SessionInfo> sessions = monitor.live();
    sessions.removeIf([&](const SessionInfo &session) {
        return session.caseName != caseName || session.pid == 0 || !isOpenIn(session);
    });
    return sessions;
}

SampleModel::SampleModel(QObject *parent)
    : TableModel({{tr("Sample"), {}},
                  {u"SHA-256"_s, u"dddddddd"_s},
                  {u"REA"_s, tr("Not running"), false, true},
                  {tr("Memory"), Wording::bytes(qint64{999} << 20), true},
                  {tr("Used by"), u"claude-desktop"_s},
                  {tr("Calls"), u"1000"_s, true},
                  {tr("Findings"), u"10"_s, true}},
                 parent)
{
}

void SampleModel::update(const QList<SampleWork> &samples, const app::CaseSettings &inCase,
                         const app::SessionMonitor &monitor)
{
    QList<Row> rows;
    for (const SampleWork &sample : samples) {
        const QList<SessionInfo> sessions = sample.sessionsIn(monitor, inCase.name);
        qint64 memory = 0;
        QStringList users;
        for (const SessionInfo &session : sessions) {
            if (const app::Usage usage = monitor.usage(session.id);
                session.reaCountedUnder.isEmpty() && !usage.history.isEmpty())
                memory += usage.history.last().memoryBytes;
            if (session.state != bridge::SessionState::Parked)
                users.append(Wording::shortened(session.client.name, 36));
        }
        qint64 calls = 0;
        for (const app::JournalDatabase::ToolUse &use : sample.uses)
            calls += use.calls;
        rows.append({sample.key(),
                     {{SessionText::shortPath(app::storedName(sample.path, inCase.folder))},
                      {Wording::escaped(sample.hash.left(8))},
                      stateOf(sample, sessions),
                      {memory == 0 ? QString() : Wording::bytes(memory)},
                      {users.join(u", ")},
                      {QString::number(calls)},
                      {QString::number(sample.findings),
                       sample.findings == 0 ? Tone::Muted : Tone::Normal}}});
    }
    setRows(rows);
}

TableModel::Cell SampleModel::stateOf(const SampleWork &sample, const QList<SessionInfo> &sessions)
{
    if (sessions.isEmpty())
        return sample.isMissing ? Cell{tr("File missing"), Tone::Warning}
                                : Cell{tr("Not running"), Tone::Muted};
    const bool isWorking =
        std::any_of(sessions.begin(), sessions.end(),
                    [](const SessionInfo &session) { return session.currentCall.has_value(); });
    const bool isKept =
        std::any_of(sessions.begin(), sessions.end(), std::mem_fn(&SessionInfo::keptAlive));
    const bridge::SessionState state =
        isWorking ? bridge::SessionState::Busy : sessions.first().state;
    return {isKept ? tr("%1, kept").arg(Wording::state(state)) : Wording::state(state),
            toneOf(state)};
}

ToolUseModel::ToolUseModel(QObject *parent)
    : TableModel({{tr("What has been done, with its latest call"), {}},
                  {tr("Calls"), u"1000"_s, true},
                  {tr("Last called"), u"2000-00-00 00:00"_s}},
                 parent)
{
}

void ToolUseModel::update(const QList<app::JournalDatabase::ToolUse> &uses)
{
    QList<Row> rows;
    for (const app::JournalDatabase::ToolUse &use : uses)
        rows.append({QString::number(use.latest.id),
                     {{JournalText::title(use.latest, 80)},
                      {QString::number(use.calls)},
                      {Wording::moment(use.latest.time)}}});
    setRows(rows);
}

void NoteModel::update(QList<app::Note> notes)
{
    const auto groupOfNote = [](const app::Note &note) {
        return note.target.isEmpty() && note.targetHash.isEmpty()
                   ? tr("The whole case")
                   : Wording::sample(note.target, note.targetHash);
    };
    std::stable_sort(notes.begin(), notes.end(),
                     [&groupOfNote](const app::Note &a, const app::Note &b) {
                         return groupOfNote(a) < groupOfNote(b);
                     });
    QList<Card> cards;
    for (const app::Note &note : std::as_const(notes))
        cards.append({QString::number(note.id),
                      groupOfNote(note),
                      {{{},
                        {{JournalText::author(note.author, note.isImported), Tone::Active},
                         {Wording::moment(note.time), Tone::Muted}},
                        {},
                        {{Wording::escaped(note.text.left(300).simplified())}, {}}}}});
    setCards(cards);
}

void HitModel::update(const QList<app::SearchHit> &hits, const QString &wanted,
                      const QString &caseName)
{
    QList<Card> cards;
    for (const app::SearchHit &hit : hits) {
        // A narrow card must still show the match, so little is left of what leads up to it.
        const qsizetype lead =
            hit.excerpt.indexOf(wanted.simplified(), 0, Qt::CaseInsensitive) - 24;
        const QString place =
            SessionText::dotted({hit.caseName == caseName ? QString() : hit.caseName,
                                 Wording::shortened(QFileInfo(hit.target).fileName(), 40)});
        cards.append(
            {QString::number(hit.id),
             {},
             {{{{hit.isNote ? tr("Finding") : Wording::shortened(hit.tool, 60)},
                {hit.isImported ? tr("Imported") : QString(), Tone::Warning}},
               {{place, Tone::Active}, {Wording::moment(hit.time), Tone::Muted}},
               {},
               {{Wording::escaped(lead > 0 ? u'…' + hit.excerpt.sliced(lead) : hit.excerpt),
                 Tone::Muted},
                {}}}}});
    }
    setCards(cards);
}

} // namespace ui
