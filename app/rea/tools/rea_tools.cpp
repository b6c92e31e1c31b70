#include "app/rea/tools/rea_tools.h"

#include "app/rea/evidence/record.h"
#include "app/rea/rea3/ceiling_check.h"
#include "app/rea/replies.h"
#include "app/rea/tools/call_roles.h"
#include "app/rea/versions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTimer>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {
namespace {

QJsonObject askingForRecord(const QString &detail, const QString &id)
{
    return {{u"detail"_s, detail}, {u"filters"_s, QJsonObject{{u"evidence_id"_s, id}}}};
}

} // namespace

ReaTools::ReaTools(const Access &access, const QByteArray &toolList)
    : m_send(access.send)
    , m_client(access.send, this)
    , m_sendUnderRules(access.sendUnderRules)
    , m_version(access.version)
    , m_environment(access.environment)
{
    list(toolList);
}

void ReaTools::expectCall(const QString &tool)
{
    // REA's list grows as targets are opened and tools are loaded.
    constexpr qsizetype mostSought = 64;
    if (m_isListing || m_hints.contains(tool) || m_soughtTools.contains(tool)
        || m_soughtTools.size() >= mostSought)
        return;
    m_soughtTools.insert(tool);
    list();
}

bridge::ToolTraits ReaTools::traitsOf(const QString &tool) const
{
    const rea::ToolList::Hints hints = m_hints.value(tool);
    const bool reachesOut = factsOf(tool).reachesOut();
    return {
        .isKnown = knows(tool),
        .isReadOnly = hints.isReadOnly,
        .isRepeatable =
            (hints.isReadOnly || hints.isIdempotent || rea::onlyReads(tool)) && !reachesOut,
        .reachesOut = reachesOut,
        // REA 6 calls an open destructive for the sake of the last target, and here there is none.
        .isSafeToFinish = (!hints.isDestructive || rea::opensTarget(tool)) && !reachesOut,
        .mayClearEvidence = rea::mayClearEvidence(tool, m_version()),
        .opensTarget = rea::opensTarget(tool),
        .changesAnalysis = factsOf(tool).changesAnalysis(),
        .resetsCase = rea::discardsEvidence(tool)};
}

std::optional<QStringList> ReaTools::classesOf(const bridge::Message &call)
{
    expectCall(call.name);
    if (isLearning() && !knows(call.name))
        return std::nullopt;
    return factsOf(call.name).classesOfCall(call.bytes);
}

std::optional<bridge::Forecast> ReaTools::forecastFor(const bridge::Message &call)
{
    // REA also lists tools as switched off that only compare two captures, and that it does run.
    if (!rea::hasPolicy(m_version()) || !factsOf(call.name).reachesOut())
        return bridge::Forecast();
    if (!m_switchedOff) {
        askWhatIsSwitchedOff();
        return std::nullopt;
    }
    const auto check = rea::CeilingCheck::of(call, m_environment());
    if (m_switchedOff->contains(call.name) || !check)
        return bridge::Forecast{m_switchedOff->contains(call.name)};
    if (!m_objections.contains(call.bytes)) {
        m_objections.insert(call.bytes, std::nullopt);
        inBackground(this, [check = *check] {
            return check.objection();
        }).then([this, bytes = call.bytes](const bridge::Text &objection) {
            m_objections.insert(bytes, objection);
            emit learned();
        });
    }
    const std::optional<bridge::Text> objection = m_objections.value(call.bytes);
    if (!objection)
        return std::nullopt;
    m_objections.remove(call.bytes);
    return bridge::Forecast{.whyForbidden = *objection};
}

void ReaTools::askWhatIsSwitchedOff()
{
    if (std::exchange(m_isAskingForPolicy, true))
        return;
    const auto settle = [this](const Result<QJsonValue> &status) {
        QSet<QString> &off = m_switchedOff.emplace();
        for (const QJsonObject &tool :
             rea::toolsIn(status.value_or(QJsonValue())[u"tool_availability"])) {
            if (tool[u"reason"] == "policy_disabled"_L1)
                off.insert(tool[u"name"].toString());
        }
        emit learned();
    };
    // A REA that is busy mustn't keep the question from the user.
    QTimer::singleShot(std::chrono::seconds(3), this, [this, settle] {
        if (!m_switchedOff)
            settle(QJsonValue());
    });
    whenListed()
        .then([this](bool) { return m_client.callTool(rea::statusTool, m_statusArguments); })
        .unwrap()
        .then(settle);
}

rea::ToolFacts ReaTools::factsOf(const QString &tool) const
{
    return {tool, m_version(), m_hints.value(tool).isOpenWorld,
            m_effects.contains(tool) ? std::optional(m_effects.value(tool)) : std::nullopt};
}

Task<QJsonValue> ReaTools::callIfAllowed(const QString &sessionId, const QString &tool,
                                         const QJsonObject &arguments)
{
    return whenListed()
        .then([=, this](bool) {
            return loadAndCall({m_sendUnderRules(sessionId), this}, tool, arguments);
        })
        .unwrap();
}

Task<QJsonValue> ReaTools::repeat(const QString &sessionId, const bridge::Message &request)
{
    QJsonObject params = QJsonDocument::fromJson(request.bytes)[u"params"].toObject();
    params.remove(u"_meta");
    return request.isToolCall()
               ? callIfAllowed(sessionId, request.name, params.value(u"arguments").toObject())
               : m_client.request(request.method, params);
}

QFuture<QJsonValue> ReaTools::askForEngine()
{
    return whenListed()
        .then([this](bool) { return m_client.callTool(rea::statusTool, m_statusArguments); })
        .unwrap()
        .then([](const Result<QJsonValue> &status) {
            return QJsonValue(status.value_or(QJsonValue())[u"analysis_provider_binding"]);
        });
}

QString ReaTools::engineProbe() const
{
    const QStringList probes = rea::engineProbes();
    for (const QString &tool : probes) {
        if (m_hints.contains(tool))
            return tool;
    }
    return m_hints.contains(rea::loaderTool) ? probes.first() : QString();
}

Task<QJsonValue> ReaTools::probeEngine()
{
    return loadAndCall(m_client, engineProbe(), {});
}

Task<QJsonValue> ReaTools::importEvidence(const QString &sessionId, const QString &file)
{
    if (!m_hints.isEmpty() && !m_hints.contains(rea::importTool)
        && !m_hints.contains(rea::loaderTool))
        return failed<QJsonValue>(
            {bridge::ErrorCode::Unsupported,
             trText("This REA has no tool %1.").arg(QString(rea::importTool))});
    return callIfAllowed(sessionId, rea::importTool, {{u"path"_s, file}});
}

Task<bool> ReaTools::exportEvidence(const QString &file)
{
    const auto exportIfOffered = [this, file](bool) {
        if (m_hints.isEmpty())
            return failed<bool>(
                {bridge::ErrorCode::ReaRefused, trText("REA didn't list its tools.")});
        if (!m_hints.contains(rea::exportTool) && !m_hints.contains(rea::loaderTool))
            return finished(Result<bool>(false));
        return mapValue(loadAndCall(m_client, rea::exportTool, {{u"path"_s, file}}),
                        [](const QJsonValue &receipt) {
                            return receipt[u"records"] != 0 || receipt[u"unknowns"].toInt() != 0;
                        });
    };
    return whenListed().then(exportIfOffered).unwrap();
}

void ReaTools::fetchRecord(const QByteArray &id, const rea::McpClient::Done &done)
{
    const QString name = QString::fromLatin1(id);
    if (m_fetchesByFilter)
        m_send(
            u"tools/call"_s,
            {{u"name"_s, rea::bundleTool}, {u"arguments"_s, askingForRecord(u"records"_s, name)}},
            done);
    else
        m_send(u"resources/read"_s, {{u"uri"_s, QString(rea::recordUriPrefix + name)}}, done);
}

bool ReaTools::doWithoutResources()
{
    return m_fetchesByFilter = m_canFilterEvidence;
}

QFuture<qint64> ReaTools::countRevisions()
{
    if (!m_canFilterEvidence)
        return finished(qint64{-1});
    // No record has this id, so the summary has only the counts.
    return m_client
        .callTool(rea::bundleTool, askingForRecord(u"summary"_s, u"ev_"_s + QString(64, u'0')))
        .then([](const Result<QJsonValue> &summary) {
            return summary ? (*summary)[u"unknown_revisions"].toInteger(-1) : -1;
        });
}

void ReaTools::list(const QByteArray &firstPage)
{
    constexpr int triesForEffects = 3;
    m_isListing = true;
    m_client.listTools(firstPage).then([this](const Result<rea::ToolList> &listed) {
        const rea::ToolList tools = listed.value_or(rea::ToolList());
        m_hints.insert(tools.hints);
        m_canFilterEvidence |= tools.canFilterEvidence;
        if (listed)
            m_statusArguments = tools.statusArguments;
        if (!tools.statusArguments.isEmpty() && m_effects.isEmpty() && !m_isAskingForEffects)
            askForEffects(tools.statusArguments, triesForEffects);
        m_isListing = false;
        for (const auto &goOn : std::exchange(m_awaitingList, {}))
            goOn(true);
        emit learned();
    });
}

void ReaTools::askForEffects(const QJsonObject &statusArguments, int triesLeft)
{
    if (rea::hasPolicy(m_version())) // Its effects don't say what runs code.
        return;
    m_isAskingForEffects = true;
    m_client.callTool(rea::statusTool, statusArguments)
        .then([=, this](const Result<QJsonValue> &reply) {
            if (!reply && triesLeft > 1)
                return askForEffects(statusArguments, triesLeft - 1);
            const QJsonValue status = reply.value_or(QJsonValue());
            for (const QJsonObject &tool : rea::toolsIn(status[u"tool_availability"])) {
                if (const QJsonValue effects = tool[u"effects"]; effects.isArray())
                    m_effects.insert(tool[u"name"].toString(), rea::textsOf(effects));
            }
            m_isAskingForEffects = false;
            emit learned();
        });
}

QFuture<bool> ReaTools::whenListed()
{
    if (m_hints.isEmpty() && !m_isListing) // The last attempt has failed.
        list();
    return m_isListing ? futureOf<bool>([this](const auto &done) { m_awaitingList.append(done); })
                       : finished(true);
}

Task<QJsonValue> ReaTools::loadAndCall(const rea::McpClient &client, const QString &tool,
                                       const QJsonObject &arguments)
{
    if (m_hints.contains(tool) || !m_hints.contains(rea::loaderTool))
        return client.callTool(tool, arguments);
    return andThen(m_client.callTool(rea::loaderTool, {{u"names"_s, QJsonArray{tool}}}),
                   [=, this](const QJsonValue &) {
                       expectCall(tool);
                       return client.callTool(tool, arguments);
                   });
}

} // namespace app
