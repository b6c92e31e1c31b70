#include "app/rea/tools/rea_tools.h"

#include "app/rea/replies.h"
#include "app/rea/versions.h"
#include "app/settings/guard_settings.h"
#include "bridge/session/instance.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {
namespace {

constexpr auto listMethod = "tools/list"_L1;
constexpr auto statusTool = "binary_session"_L1;
/// REA's hot-cold profile hides most tools until this one is asked for them.
constexpr auto loaderTool = "discover_tools"_L1;
constexpr int mostPages = 100;
constexpr int triesForEffects = 3;

} // namespace

ReaTools::ReaTools(bridge::Instance &instance, const QByteArray &toolList)
    : m_instance(instance)
{
    if (toolList.isEmpty())
        listFrom({}, mostPages);
    else
        readPage(toolList, mostPages);
}

void ReaTools::expectCall(const QString &tool)
{
    // REA's list grows as targets are opened and tools are loaded.
    constexpr qsizetype mostSought = 64;
    if (m_isListing || m_hints.contains(tool) || m_soughtTools.contains(tool)
        || m_soughtTools.size() >= mostSought)
        return;
    m_soughtTools.insert(tool);
    listFrom({}, mostPages);
}

bridge::ToolTraits ReaTools::traitsOf(const QString &tool) const
{
    const Hints hints = m_hints.value(tool);
    return {.isReadOnly = hints.isReadOnly,
            .isSafeToFinish = hints.isIdempotent && !hints.isDestructive
                              && !factsOf(tool).classes().contains(runClass),
            .mayClearEvidence = rea::mayClearEvidence(tool, m_instance.server().version),
            .opensTarget = rea::opensTarget(tool)};
}

std::optional<QStringList> ReaTools::classesOf(const bridge::Message &call)
{
    expectCall(call.name);
    if (isLearning() && !knows(call.name))
        return std::nullopt;
    return factsOf(call.name).classesOfCall(call.bytes);
}

rea::ToolFacts ReaTools::factsOf(const QString &tool) const
{
    return {tool, m_instance.server().version, m_hints.value(tool).isOpenWorld,
            m_effects.contains(tool) ? std::optional(m_effects.value(tool)) : std::nullopt};
}

bool ReaTools::knows(const QString &tool) const
{
    return m_hasListed && !m_isAskingForEffects && m_hints.contains(tool);
}

ReaTools::Page ReaTools::pageIn(const QJsonValue &result)
{
    Page page{.nextCursor = result[u"nextCursor"].toString()};
    for (const QJsonValue tool : result[u"tools"].toArray()) {
        const QString name = tool[u"name"].toString();
        const QJsonValue hints = tool[u"annotations"];
        const bool isReadOnly = hints[u"readOnlyHint"].toBool(false);
        page.tools.insert(name, {isReadOnly, hints[u"idempotentHint"].toBool(false),
                                 hints[u"destructiveHint"].toBool(!isReadOnly),
                                 hints[u"openWorldHint"].toBool(true)});
        if (name == statusTool)
            page.statusArguments = rea::fullDetailArguments(tool[u"inputSchema"]);
    }
    return page;
}

void ReaTools::listFrom(const QString &cursor, int pagesLeft)
{
    m_isListing = true;
    m_instance.ask(listMethod,
                   cursor.isEmpty() ? QJsonObject() : QJsonObject{{u"cursor"_s, cursor}},
                   [this, pagesLeft](const Result<QByteArray> &reply) {
                       readPage(reply.value_or(QByteArray()), pagesLeft);
                   });
}

void ReaTools::readPage(const QByteArray &reply, int pagesLeft)
{
    m_isListing = true;
    const auto parse = [reply] {
        return pageIn(rea::resultIn(reply, listMethod).value_or(QJsonValue()));
    };
    bridge::offThread(this, parse, [this, pagesLeft](const Page &page) {
        m_hints.insert(page.tools);
        if (!page.statusArguments.isEmpty() && m_effects.isEmpty() && !m_isAskingForEffects)
            askForEffects(page.statusArguments, triesForEffects);
        if (!page.nextCursor.isEmpty() && pagesLeft > 1)
            return listFrom(page.nextCursor, pagesLeft - 1);
        m_isListing = false;
        m_hasListed = true;
        emit listed();
        emit learned();
    });
}

void ReaTools::askForEffects(const QJsonObject &statusArguments, int triesLeft)
{
    if (rea::hasPolicy(m_instance.server().version)) // Its effects don't say what runs code.
        return;
    m_isAskingForEffects = true;
    callListed(statusTool, statusArguments).then([=, this](const Result<QJsonValue> &reply) {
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
        listFrom({}, mostPages);
    if (!m_isListing)
        return finished(true);
    return futureOf<bool>([this](const auto &done) {
        connect(
            this, &ReaTools::listed, this, [done] { done(true); }, Qt::SingleShotConnection);
    });
}

QFuture<bool> ReaTools::offers(const QString &tool)
{
    return whenListed().then(
        [this, tool](bool) { return m_hints.contains(tool) || m_hints.contains(loaderTool); });
}

Task<QJsonValue> ReaTools::call(const QString &tool, const QJsonObject &arguments)
{
    const auto load = [this, tool](bool) {
        if (m_hints.contains(tool) || !m_hints.contains(loaderTool))
            return finished<Result<QJsonValue>>(QJsonValue());
        return mapValue(callListed(loaderTool, {{u"names"_s, QJsonArray{tool}}}),
                        [this, tool](const QJsonValue &loaded) {
                            expectCall(tool);
                            return loaded;
                        });
    };
    return andThen(whenListed().then(load).unwrap(),
                   [=, this](const QJsonValue &) { return callListed(tool, arguments); });
}

Task<QJsonValue> ReaTools::callIfAllowed(const QString &tool, const QJsonObject &arguments)
{
    using Decision = bridge::CallGate::Decision;
    const QJsonObject request{
        {u"params"_s, QJsonObject{{u"name"_s, tool}, {u"arguments"_s, arguments}}}};
    const bridge::Message shown{.bytes = QJsonDocument(request).toJson(QJsonDocument::Compact),
                                .name = tool};
    return futureOf<Decision>(
               [&](const auto &done) { m_instance.gate().submit(shown, false, done); })
        .then([=, this](const Decision &decision) {
            return decision.refusal.isEmpty()
                       ? call(tool, arguments)
                       : failed<QJsonValue>({bridge::ErrorCode::Cancelled, decision.refusal});
        })
        .unwrap();
}

Task<QJsonValue> ReaTools::callListed(const QString &tool, const QJsonObject &arguments)
{
    const Task<QByteArray> reply = futureOf<Result<QByteArray>>(
        [&](const auto &done) { m_instance.callTool(tool, arguments, done); });
    return andThen(reply, [this, tool](const QByteArray &bytes) {
        return inBackground(this, [=] {
            return rea::resultIn(bytes, tool).and_then([&tool](const QJsonValue &result) {
                return rea::toolPayloadIn(result, tool);
            });
        });
    });
}

} // namespace app
