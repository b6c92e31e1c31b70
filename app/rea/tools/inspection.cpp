#include "app/rea/tools/inspection.h"

#include "app/rea/replies.h"
#include "app/rea/versions.h"

#include <QJsonArray>

namespace app::rea {
namespace {

/// Returns the text of `preferred`, or of `otherwise` if that is empty. Different versions of REA
/// put the same fact in different places.
QString firstKnown(const QJsonValue &preferred, const QJsonValue &otherwise)
{
    const QString text = textOf(preferred);
    return text.isEmpty() ? textOf(otherwise) : text;
}

QString providerIn(const QJsonValue &holder)
{
    return firstKnown(holder[u"provider"][u"id"], holder[u"provider"]);
}

Inspection::Identity readIdentity(const bridge::SessionInfo &session, const QJsonValue &identity)
{
    return {
        .package = textOf(identity[u"package"][u"name"]),
        .packageVersion = textOf(identity[u"package"][u"version"]),
        .server = firstKnown(identity[u"server"][u"name"], session.server.name),
        .serverVersion = firstKnown(identity[u"server"][u"version"], session.server.version),
        .sdk = firstKnown(identity[u"sdk"][u"server"], identity[u"sdk"]),
        .protocol = firstKnown(identity[u"negotiated_protocol_version"], session.protocolVersion),
    };
}

std::optional<Inspection::Target> readTarget(const QJsonValue &target)
{
    if (!target[u"path"].isString())
        return std::nullopt;
    return Inspection::Target{textOf(target[u"path"]), textOf(target[u"sha256"]),
                              textOf(target[u"format"]), textOf(target[u"kind"]),
                              textOf(target[u"architecture"])};
}

std::optional<Inspection::Binding> readBinding(const QJsonValue &binding)
{
    if (!binding.isObject())
        return std::nullopt;
    return Inspection::Binding{
        .provider = providerIn(binding),
        .version = firstKnown(binding[u"provider"][u"version"], binding[u"version"]),
        .selectionSource = textOf(binding[u"selection_source"]),
        .profile = firstKnown(binding[u"analysis_profile"][u"digest"], binding[u"profile"]),
    };
}

Inspection::Candidate readCandidate(const QJsonValue &candidate)
{
    const auto verdictIn = [](const QJsonValue &verdict) {
        return Inspection::Verdict{textOf(verdict[u"status"]), textOf(verdict[u"reason"])};
    };
    return {
        .provider = providerIn(candidate),
        .version = textOf(candidate[u"provider"][u"version"]),
        .isSelected = boolOf(candidate[u"selected"]),
        .availability = verdictIn(candidate[u"availability"]),
        .targetSupport = verdictIn(candidate[u"target_support"]),
    };
}

Inspection::LineageSnapshot readSnapshot(const QJsonValue &snapshot)
{
    const QJsonValue seen =
        snapshot[u"observation"].isObject() ? snapshot[u"observation"] : snapshot;
    Inspection::LineageSnapshot read{.observedAt = textOf(seen[u"observed_at"]),
                                     .status = textOf(seen[u"status"]),
                                     .reason = textOf(seen[u"reason"]),
                                     .provider = providerIn(snapshot),
                                     .launcherPid = integerOf(seen[u"launcher_pid"])};
    for (const QJsonValue process : seen[u"descendants"].toArray()) {
        if (const std::optional<qint64> pid = integerOf(process[u"pid"]))
            read.descendantPids.append(*pid);
    }
    return read;
}

template <typename Item>
std::optional<QList<Item>> readEach(const QJsonValue &array, Item (*readItem)(const QJsonValue &))
{
    if (!array.isArray())
        return std::nullopt;
    QList<Item> items;
    for (const QJsonValue item : array.toArray())
        items.append(readItem(item));
    return items;
}

Inspection::Tool readTool(const QJsonValue &tool)
{
    const QJsonValue needs = tool[u"client_requirements"];
    return {
        .name = textOf(tool[u"name"]),
        .isAvailable = boolOf(tool[u"available"]),
        .reason = tool[u"available"].toBool() ? QString() : textOf(tool[u"reason"]),
        .remedy = textOf(tool[u"remediation"]),
        .missingClientFeatures =
            textsOf(needs[u"missing_required"]) + textsOf(needs[u"missing_optional"]),
    };
}

} // namespace

Inspection Inspection::read(const bridge::SessionInfo &session, const QJsonValue &status)
{
    const QJsonValue run = status[u"analysis_run"];
    const QJsonValue lineage = run[u"process_lineage"];
    QList<Tool> listed;
    for (const QJsonObject &tool : toolsIn(status[u"tool_availability"]))
        listed.append(readTool(tool));
    return {
        .sessionId = session.id,
        .identity = readIdentity(session, status[u"server_identity"]),
        .isOpen = boolOf(status[u"open"]),
        .target = readTarget(targetIn(status)),
        .runId = textOf(run[u"run_id"]),
        .binding = readBinding(status[u"analysis_provider_binding"]),
        .candidates = readEach(status[u"analysis_provider_candidates"], readCandidate),
        .lineageStatus = firstKnown(lineage[u"status"], lineage),
        .lineageHistory = readEach(lineage[u"snapshots"], readSnapshot),
        .tools = listed.isEmpty() ? std::nullopt : std::optional(listed),
    };
}

qsizetype Inspection::availableToolCount() const
{
    return tools ? std::count_if(tools->begin(), tools->end(),
                                 [](const Tool &tool) { return tool.isAvailable == true; })
                 : 0;
}

} // namespace app::rea
