#include "app/cases/journal_recorder.h"

#include "app/rea/observer.h"
#include "app/rea/versions.h"
#include "bridge/session/instance.h"

namespace app {

JournalRecorder::Row JournalRecorder::begin(const bridge::Message &call, const QDateTime &startedAt,
                                            const bridge::CaseClient &client)
{
    JournalEntry entry = entryNow(JournalEntry::callKind, client);
    entry.time = startedAt;
    entry.tool = call.name;
    entry.outcome = JournalEntry::running;
    const bool opensTarget = rea::opensTarget(call.name);
    // A call that opens a target isn't about the one that it replaces.
    if (!opensTarget)
        addTarget(entry);
    const Row row = m_journal.add(std::move(entry), call.bytes);
    m_running.insert(row, {bridge::Clock::now(), opensTarget});
    return row;
}

void JournalRecorder::end(Row row, bridge::CallOutcome outcome, const QByteArray &reply,
                          const QString &errorCode)
{
    const Running call = m_running.take(row);
    const auto duration =
        std::chrono::round<std::chrono::milliseconds>(bridge::Clock::now() - call.began);
    JournalEntry result{
        .outcome = nameOf(outcome), .errorCode = errorCode, .durationMs = duration.count()};
    if (call.opensTarget && outcome == bridge::CallOutcome::Done)
        addTarget(result);
    m_journal.update(row, std::move(result), reply);
}

void JournalRecorder::noteRelayed(Row row)
{
    if (m_running.value(row).opensTarget)
        return;
    JournalEntry now{.outcome = JournalEntry::running};
    addTarget(now);
    m_journal.update(row, std::move(now), {});
}

void JournalRecorder::noteEvent(QLatin1StringView event, const QString &detail,
                                const bridge::CaseClient &client)
{
    JournalEntry entry = entryNow(event, client);
    entry.detail = detail;
    addTarget(entry);
    m_journal.add(std::move(entry));
}

JournalEntry JournalRecorder::entryNow(QLatin1StringView kind,
                                       const bridge::CaseClient &client) const
{
    return {.time = QDateTime::currentDateTimeUtc(),
            .kind = kind,
            .caseName = m_instance.request().caseName,
            .session = client.sessionId,
            .client = client.name};
}

void JournalRecorder::addTarget(JournalEntry &entry) const
{
    const std::any facts = m_instance.observed();
    if (const auto *seen = std::any_cast<rea::Observed>(&facts)) {
        entry.target = seen->target;
        entry.targetHash = seen->targetHash;
    }
}

JournalEntry unsentCallEntry(const bridge::SessionInfo &session, const bridge::Message &call)
{
    return {.time = QDateTime::currentDateTimeUtc(),
            .kind = JournalEntry::callKind,
            .caseName = session.caseName,
            .session = session.id,
            .client = session.client.name,
            .tool = call.name,
            .outcome = nameOf(bridge::CallOutcome::SessionEnded),
            .detail = session.end.value_or(bridge::SessionEnd()).detail.english()};
}

JournalEntry guardEventEntry(const bridge::SessionInfo &session, const bridge::GuardEvent &event)
{
    JournalEntry entry{.time = QDateTime::currentDateTimeUtc(),
                       .kind = event.kind,
                       .caseName = session.caseName,
                       .session = session.id,
                       .client = session.client.name,
                       .tool = event.tool,
                       .detail = event.detail};
    // Nobody has asked for a record of the samples of a session in no case.
    if (!session.caseName.isEmpty()) {
        const rea::Observed seen = rea::Observed::in(session);
        entry.target = seen.target;
        entry.targetHash = seen.targetHash;
    }
    return entry;
}

} // namespace app
