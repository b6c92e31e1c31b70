#include "app/cases/journal_recorder.h"

#include "app/rea/versions.h"
#include "app/settings/guard_settings.h"

namespace app {

namespace {

/// Only a tool that runs a program or uses the network has a use for a credential.
Masking maskingFor(const rea::ToolFacts &tool)
{
    const QStringList classes = tool.classes();
    return classes.contains(runClass) || classes.contains(networkClass) ? Masking::ByShapeAndName
                                                                        : Masking::ByShape;
}

} // namespace

JournalRecorder::JournalRecorder(QString caseName, rea::CurrentFacts observed,
                                 const ReaTools &tools, JournalWriter &journal)
    : m_caseName(std::move(caseName))
    , m_observed(std::move(observed))
    , m_tools(tools)
    , m_journal(journal)
    , m_learning(QObject::connect(&tools, &ReaTools::learned, &tools, [this] { settleMasking(); }))
{
}

JournalRecorder::~JournalRecorder()
{
    QObject::disconnect(m_learning);
    for (const Row row : m_unsettled.keys())
        m_journal.settle(row, Masking::ByShapeAndName);
}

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
    const bool isKnown = m_tools.knows(call.name);
    const Row row = m_journal.addCall(
        std::move(entry), call.bytes,
        isKnown ? std::optional(maskingFor(m_tools.factsOf(call.name))) : std::nullopt);
    if (!isKnown)
        m_unsettled.insert(row, call.name);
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
    settleMasking();
}

void JournalRecorder::settleMasking()
{
    for (auto next = m_unsettled.begin(); next != m_unsettled.end();) {
        const bool isNothingToLearn = !m_running.contains(next.key()) && !m_tools.isLearning();
        if (m_tools.knows(*next) || isNothingToLearn) {
            m_journal.settle(next.key(), maskingFor(m_tools.factsOf(*next)));
            next = m_unsettled.erase(next);
        } else {
            ++next;
        }
    }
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
            .caseName = m_caseName,
            .session = client.sessionId,
            .client = client.name};
}

void JournalRecorder::addTarget(JournalEntry &entry) const
{
    const rea::Observed seen = m_observed();
    entry.target = seen.target;
    entry.targetHash = seen.targetHash;
}

void recordUnsentCall(JournalWriter &journal, const bridge::SessionInfo &session,
                      const bridge::Message &call)
{
    const JournalEntry entry{.time = QDateTime::currentDateTimeUtc(),
                             .kind = JournalEntry::callKind,
                             .caseName = session.caseName,
                             .session = session.id,
                             .client = session.client.name,
                             .tool = call.name,
                             .outcome = nameOf(bridge::CallOutcome::SessionEnded),
                             .detail = session.end.value_or(bridge::SessionEnd()).detail.english()};
    journal.addCall(entry, call.bytes, maskingFor({call.name}));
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
