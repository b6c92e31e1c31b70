#include "ui/models/case_models.h"

#include "app/present/journal_text.h"
#include "app/present/session_text.h"
#include "app/present/wording.h"
#include "bridge/base/folders.h"
#include "ui/models/held_calls.h"
#include "ui/models/session_models.h"

#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;
using app::JournalText;
using app::Wording;
using bridge::SessionState;

namespace ui {
namespace {

Tone toneOfEntry(const app::JournalEntry &entry)
{
    if (!entry.isCall())
        return entry.kind.endsWith(u"_failed") ? Tone::Warning : Tone::Muted;
    if (entry.outcome == app::JournalEntry::running)
        return Tone::Active;
    if (entry.outcome == nameOf(bridge::CallOutcome::Done))
        return Tone::Normal;
    return entry.outcome.endsWith(u"_error") ? Tone::Bad : Tone::Warning;
}

} // namespace

void CaseModel::update(const app::Cases &cases, const QList<bridge::SessionInfo> &sessions)
{
    QList<Card> cards;
    for (const auto &[name, settings] : cases.byName.asKeyValueRange())
        cards.append(
            {name,
             {},
             {{{{name}, {}},
               {{app::SessionText::shortPath(settings.folder), Tone::Muted}, {}},
               {stateOf(name, sessions), {}},
               {{name == cases.inUse ? tr("Used by chat programs") : QString(), Tone::Active},
                {}}}}});
    setCards(cards);
}

/// Gives the state of the case's most active session.
TableModel::Cell CaseModel::stateOf(const QString &name, const QList<bridge::SessionInfo> &sessions)
{
    for (const SessionState state :
         {SessionState::Busy, SessionState::Starting, SessionState::Idle, SessionState::Parked,
          SessionState::Stopping, SessionState::Waiting}) {
        if (std::any_of(sessions.begin(), sessions.end(), [&](const bridge::SessionInfo &session) {
                return session.caseName == name && session.state == state;
            }))
            return {.text = Wording::state(state), .tone = toneOf(state)};
    }
    return {};
}

EvidenceModel::EvidenceModel(QObject *parent)
    : TableModel({{tr("Evidence"), {}},
                  {tr("Records"), u"100000"_s, true},
                  {tr("Unknowns"), u"1000"_s, true},
                  {tr("Size"), Wording::bytes(qint64{1023} * 1024), true},
                  {tr("Last saved"), Wording::moment(QDate(2000, 12, 28).endOfDay())},
                  {tr("Given to REA"), tr("When needed")}},
                 parent)
{
}

void EvidenceModel::update(const QList<app::CaseReport::Evidence> &files)
{
    const auto number = [](std::optional<qint64> value) {
        return value ? QString::number(*value) : QString();
    };
    QList<Row> rows;
    for (const app::CaseReport::Evidence &each : files) {
        const QString name = !each.era      ? Wording::escaped(QFileInfo(each.file).fileName())
                             : each.isInUse ? tr("In the case")
                                            : tr("Set aside by a reset");
        rows.append({each.era ? number(each.era) : each.file,
                     {{name},
                      {number(each.records)},
                      {number(each.unknowns)},
                      {Wording::bytes(each.bytes)},
                      {Wording::moment(each.savedAt)},
                      {.text = each.isInUse ? tr("When needed") : tr("No"),
                       .tone = each.isInUse ? Tone::Normal : Tone::Muted}}});
    }
    setRows(rows);
}

JournalModel::JournalModel(QObject *parent)
    : TableModel({{tr("Time"), u"00-00 00:00:00"_s},
                  {tr("Client"), u"claude-desktop"_s},
                  {tr("Tool"), {}},
                  {tr("Sample"), u"example.dll"_s},
                  {tr("Duration"), Wording::shortDuration(std::chrono::milliseconds(999)), true},
                  {tr("Outcome"), u"Done"_s, false, true}},
                 parent)
{
}

void JournalModel::update(const QList<app::JournalEntry> &entries,
                          const QList<bridge::SessionInfo> &sessions)
{
    QHash<QString, HeldCalls> held;
    for (const bridge::SessionInfo &session : sessions)
        held.insert(session.id, HeldCalls(session));
    QList<Row> rows;
    for (qsizetype index = entries.size() - 1; index >= 0; --index) {
        const app::JournalEntry &entry = entries[index];
        const QString whyHeld = entry.outcome == app::JournalEntry::running
                                    ? held[entry.session].takeReason(entry.tool)
                                    : QString();
        const Tone tone = toneOfEntry(entry);
        const Tone rest = entry.isCall() ? Tone::Normal : tone;
        const auto cell = [rest](const QString &text) { return Cell{.text = text, .tone = rest}; };
        rows.append(
            {QString::number(entry.id),
             {cell(entry.time.toLocalTime().toString(u"MM-dd HH:mm:ss")),
              cell(Wording::escaped(entry.client)),
              cell(entry.isCall() ? JournalText::title(entry, 80) : JournalText::subject(entry)),
              cell(Wording::escaped(QFileInfo(entry.target).fileName())),
              cell(entry.durationMs
                       ? Wording::shortDuration(std::chrono::milliseconds(*entry.durationMs))
                       : QString()),
              whyHeld.isEmpty() ? Cell{app::SessionText::dotted(
                                           {JournalText::outcome(entry),
                                            entry.isImported() ? tr("Imported") : QString()}),
                                       tone}
                                : Cell{whyHeld, Tone::Warning}}});
    }
    setRows(rows);
}

} // namespace ui
