#include "app/cases/journal_recorder.h"

#include "app/cases/results/evidence_index.h"
#include "app/platform/files.h"
#include "app/rea/evidence/record.h"
#include "app/rea/observing/observer.h"
#include "app/rea/tools/call_roles.h"
#include "app/rea/tools/tool_classes.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/base/folders.h"
#include <QDir>

namespace app {

namespace {

/// Only a tool that runs a program or uses the network has a use for a credential.
Masking maskingFor(bool reachesOut)
{
    return reachesOut ? Masking::ByShapeAndName : Masking::ByShape;
}

/// Returns the target of a call that has named a file. `usual` is the one that it has otherwise. It
/// blocks.
bridge::Target targetOfNamed(const QString &file, const QString &folder, bool hasSucceeded,
                             const bridge::Target &usual, FileHashes &hashes)
{
    const QString path = QDir::cleanPath(realPath(QDir(folder).filePath(file)));
    // If a call has succeeded with no such file, its path was one inside the sample.
    if (!pathExists(path))
        return hasSucceeded ? usual : bridge::Target();
    // An agent can read the journal, and mustn't learn the hash of a file that REA was kept from.
    const bool mayBeKnown = hasSucceeded || bridge::isWithin(path, realPath(folder));
    // The host can't stop while it is hashing. A larger file gets its hash from the Evidence alone.
    const bool isSmallEnough = QFileInfo(path).size() <= 256 * bridge::limits::MiB;
    return {path, mayBeKnown && isSmallEnough ? hashes.of(path).value_or(QString()) : QString()};
}

} // namespace

JournalRecorder::JournalRecorder(QString caseName, QString evidenceFile, JournalWriter &journal)
    : m_caseName(std::move(caseName))
    , m_evidenceFile(std::move(evidenceFile))
    , m_journal(journal)
{
}

JournalRecorder::Row JournalRecorder::begin(const bridge::Message &call, const Start &start)
{
    const QString namedFile = rea::fileNamedBy(call);
    JournalEntry entry = entryNow(JournalEntry::callKind, start.client,
                                  namedFile.isEmpty() ? start.target : bridge::Target());
    entry.time = start.time;
    entry.tool = call.name;
    entry.outcome = JournalEntry::running;
    const bool isKnown = m_maskings.contains(call.name);
    const Row row =
        m_journal.addCall(std::move(entry), call.bytes,
                          isKnown ? std::optional(m_maskings.value(call.name)) : std::nullopt);
    m_running.insert(row, {bridge::Clock::now(),
                           call.name,
                           start.target,
                           isKnown,
                           namedFile,
                           start.folder,
                           {.keepsReply = start.keepsReply}});
    return row;
}

void JournalRecorder::amend(Row row, const bridge::Target &target, const bridge::ToolTraits &tool)
{
    const auto call = m_running.find(row);
    if (call == m_running.end())
        return;
    if (tool.isKnown) {
        call->end.entry.reachesOut = tool.reachesOut;
        m_maskings.insert(call->tool, maskingFor(tool.reachesOut));
        if (!std::exchange(call->isSettled, true))
            m_journal.settle(row, maskingFor(tool.reachesOut));
    }
    if (target.path.isEmpty())
        return;
    // REA has read the file that it has opened, and so knows best what is in it.
    if (tool.opensTarget)
        call->namedFile.clear();
    if (std::exchange(call->target, target) != target && call->namedFile.isEmpty())
        m_journal.update(
            row,
            {{.target = target.path, .targetHash = target.hash, .outcome = JournalEntry::running}});
}

void JournalRecorder::noteReusable(Row row, const QByteArray &key, bool isReused)
{
    if (const auto call = m_running.find(row); call != m_running.end()) {
        call->end.reuseKey = key;
        call->end.entry.isReused = isReused;
    }
}

void JournalRecorder::end(Row row, bridge::CallOutcome outcome, const QByteArray &reply,
                          const QString &errorCode, const bridge::Text &problem)
{
    const Running call = m_running.take(row);
    if (!call.isSettled)
        m_journal.settle(row, maskingFor(rea::ToolFacts{call.tool}.reachesOut()));
    const auto duration =
        std::chrono::round<std::chrono::milliseconds>(bridge::Clock::now() - call.began);
    CallUpdate change = call.end;
    change.entry.outcome = nameOf(outcome);
    change.entry.errorCode = errorCode;
    change.entry.durationMs = duration.count();
    if (outcome == bridge::CallOutcome::SessionEnded)
        change.entry.detail = problem.english();
    change.reply = reply;
    // A reply that comes with a problem is the bridge's own refusal, and no result.
    change.keepsReply &= !reply.isEmpty() && problem.isEmpty();
    const bool mayNameRecord = change.keepsReply && rea::mayNameEvidence(reply);
    if (call.namedFile.isEmpty())
        m_journal.update(row, std::move(change));
    else
        m_journal.updateAndFindTarget(row, std::move(change), [call, outcome, hashes = m_hashes] {
            return targetOfNamed(call.namedFile, call.folder, outcome == bridge::CallOutcome::Done,
                                 call.target, *hashes);
        });
    // The case may have that record already, and then won't announce it.
    if (mayNameRecord)
        m_journal.addChore(m_caseName, evidenceIndexing(m_caseName, m_evidenceFile, true));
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
