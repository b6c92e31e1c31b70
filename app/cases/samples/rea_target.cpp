#include "app/cases/samples/rea_target.h"

#include "app/rea/replies.h"
#include "app/rea/tools/call_roles.h"
#include "app/rea/versions.h"
#include "bridge/base/fixed_limits.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::Message;
using bridge::Result;
using bridge::Text;

namespace app {
namespace {

/// The errors that matter here are small.
QJsonValue errorInReply(const Message &reply)
{
    return reply.bytes.size() <= bridge::limits::smallMessage
               ? rea::payloadOf(QJsonDocument::fromJson(reply.bytes)[u"result"])[u"error"]
               : QJsonValue();
}

void reportEnd(Task<QJsonValue> task, const bridge::TargetKeeper::Done &done)
{
    task.then(
        [done](const Result<QJsonValue> &result) { done(result.map([](const QJsonValue &) {})); });
}

} // namespace

ReaTarget::ReaTarget(CaseArchive &archive, ReaTools &tools, rea::CurrentFacts observed,
                     std::shared_ptr<const Holdings> holdings)
    : m_archive(archive)
    , m_tools(tools)
    , m_observed(std::move(observed))
    , m_holdings(std::move(holdings))
{
}

void ReaTarget::open(const bridge::Sample &sample, const bridge::CaseClient &client,
                     const Done &done)
{
    QJsonObject arguments = sample.arguments;
    arguments.insert(u"path"_s, sample.path);
    reportEnd(m_tools.callIfAllowed(client.sessionId, sample.tool, arguments), done);
}

void ReaTarget::repeat(const Message &setUp, const bridge::CaseClient &client, const Done &done)
{
    reportEnd(m_tools.repeat(client.sessionId, setUp), done);
}

bridge::Target ReaTarget::target() const
{
    const rea::Observed seen = m_observed();
    return {seen.target, seen.targetHash};
}

void ReaTarget::noteReply(const Message &call, const Message &reply)
{
    constexpr qsizetype mostHandles = 10'000;
    if (reply.kind != Message::Kind::Result || reply.isToolError)
        return;
    const QStringList given = rea::handlesIn(reply.bytes);
    const QSet<QString> handles(given.begin(), given.end());
    if (m_handles.size() < mostHandles || rea::startsSession(call.name))
        m_handles += handles;
    if (rea::startsSession(call.name))
        m_sessions += handles;
    for (const QString &handle :
         rea::endsSession(call.name) ? rea::handlesNamedBy(call) : QStringList())
        m_sessions.remove(handle);

    if (rea::isEdit(call.name) ? target().hash.isEmpty()
                               : m_tools.factsOf(call.name).changesAnalysis())
        m_unrepeatable.insert(call.name.left(100));
}

void ReaTarget::noteEngineGone()
{
    QStringList tools = std::exchange(m_unrepeatable, {}).values();
    tools.sort();
    if (!tools.isEmpty())
        m_archive.noteLoss(
            trText("The engine for %1 has stopped, and the case can't repeat the changes that "
                   "were made with %2. Check whether they are still there.")
                .arg(target().path, tools.join(u", ")));
}

bool ReaTarget::gaveOut(const QStringList &handles) const
{
    return std::any_of(handles.begin(), handles.end(),
                       [this](const QString &each) { return m_handles.contains(each); });
}

bool ReaTarget::isSuspect(const QString &tool, const Message &reply) const
{
    const ErrorCode code = rea::codeOfRefusal(errorInReply(reply));
    // An import that doesn't fit, and a bundle that REA can't retain, say nothing about the next
    // record.
    if (code == ErrorCode::ReaFull)
        return !tool.endsWith(u"_evidence_bundle");
    const bool isOurProbe = !m_awaitingProbe.isEmpty() && tool == m_tools.engineProbe();
    return code == ErrorCode::EngineFailed && !rea::opensTarget(tool) && !isOurProbe;
}

void ReaTarget::examine(const Message &reply, const Verdict &done)
{
    const QJsonValue error = errorInReply(reply);
    if (rea::codeOfRefusal(error) == ErrorCode::EngineFailed)
        return examineEngine(done);
    // One result can be too large by itself. A new REA would refuse it too, and cost an import.
    const QJsonValue details = error[u"details"];
    const qint64 enoughBytes = details[u"limit"] == "records"_L1
                                   ? 0
                                   : std::max(details[u"maximum"].toInteger() / 8, qint64{1});
    m_archive.run(
        this, [holdings = m_holdings, enoughBytes] { return holdings->bytes >= enoughBytes; },
        [done](bool isFull) {
            done(isFull ? trText("it could retain no more Evidence") : Text());
        });
}

/// REA has the same error for one function that can't be decompiled as for an engine that has died.
void ReaTarget::examineEngine(const Verdict &done)
{
    const auto decide = [this](bool hasDied) {
        if (hasDied)
            noteEngineGone();
        for (const Verdict &each : std::exchange(m_awaitingProbe, {}))
            each(hasDied ? trText("its engine had died") : Text());
    };
    m_awaitingProbe.append(done);
    if (m_awaitingProbe.size() > 1)
        return;
    // With no way to ask, a needless import is better than a REA that may fail for hours.
    if (m_tools.engineProbe().isEmpty()) {
        QMetaObject::invokeMethod(
            this, [decide] { decide(true); }, Qt::QueuedConnection);
        return;
    }
    m_tools.probeEngine().then([decide](const Result<QJsonValue> &answer) {
        decide(!answer && answer.error().code() == ErrorCode::EngineFailed);
    });
}

} // namespace app
