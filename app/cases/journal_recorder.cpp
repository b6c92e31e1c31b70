#include "app/cases/journal_recorder.h"

#include "app/rea/observing/observer.h"
#include "app/rea/tools/tool_classes.h"

namespace app {

namespace {

/// Only a tool that runs a program or uses the network has a use for a credential.
Masking maskingFor(bool reachesOut)
{
    return reachesOut ? Masking::ByShapeAndName : Masking::ByShape;
}

} // namespace

JournalRecorder::JournalRecorder(QString caseName, JournalWriter &journal)
    : m_caseName(std::move(caseName))
    , m_journal(journal)
{
}

JournalRecorder::Row JournalRecorder::begin(const bridge::Message &call, const QDateTime &startedAt,
                                            const bridge::CaseClient &client,
                                            const bridge::Target &target)
{
    JournalEntry entry = entryNow(JournalEntry::callKind, client, target);
    entry.time = startedAt;
    entry.tool = call.name;
    entry.outcome = JournalEntry::running;
    const bool isKnown = m_maskings.contains(call.name);
    const Row row =
        m_journal.addCall(std::move(entry), call.bytes,
                          isKnown ? std::optional(m_maskings.value(call.name)) : std::nullopt);
    m_running.insert(row, {bridge::Clock::now(), call.name, target, isKnown});
    return row;
}

void JournalRecorder::amend(Row row, const bridge::Target &target, const bridge::ToolTraits &tool)
{
    const auto call = m_running.find(row);
    if (call == m_running.end())
        return;
    if (tool.isKnown) {
        m_maskings.insert(call->tool, maskingFor(tool.reachesOut));
        if (!std::exchange(call->isSettled, true))
            m_journal.settle(row, maskingFor(tool.reachesOut));
    }
    if (!target.path.isEmpty() && std::exchange(call->target, target) != target)
        m_journal.update(
            row,
            {.target = target.path, .targetHash = target.hash, .outcome = JournalEntry::running},
            {});
}

void JournalRecorder::end(Row row, bridge::CallOutcome outcome, const QByteArray &reply,
                          const QString &errorCode, const bridge::Text &problem)
{
    const Running call = m_running.take(row);
    if (!call.isSettled)
        m_journal.settle(row, maskingFor(rea::ToolFacts{call.tool}.reachesOut()));
    const auto duration =
        std::chrono::round<std::chrono::milliseconds>(bridge::Clock::now() - call.began);
    JournalEntry result{
        .outcome = nameOf(outcome), .errorCode = errorCode, .durationMs = duration.count()};
    if (outcome == bridge::CallOutcome::SessionEnded)
        result.detail = problem.english();
    m_journal.update(row, std::move(result), reply);
}

void JournalRecorder::noteEvent(QLatin1StringView event, const QString &detail,
                                const bridge::CaseClient &client, const bridge::Target &target)
{
    JournalEntry entry = entryNow(event, client, target);
    entry.detail = detail;
    m_journal.add(std::move(entry));
}

JournalEntry JournalRecorder::entryNow(QLatin1StringView kind, const bridge::CaseClient &client,
                                       const bridge::Target &target) const
{
    return {.time = QDateTime::currentDateTimeUtc(),
            .kind = kind,
            .caseName = m_caseName,
            .session = client.sessionId,
            .client = client.name,
            .target = target.path,
            .targetHash = target.hash};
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
