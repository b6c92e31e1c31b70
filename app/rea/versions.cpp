#include "app/rea/versions.h"

#include "app/rea/replies.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace app::rea {
namespace {

constexpr int firstWithoutPolicy = 4;

} // namespace

bool hasPolicy(const QString &version)
{
    const QVersionNumber number = QVersionNumber::fromString(version);
    return number.segmentCount() > 1 && number.majorVersion() < firstWithoutPolicy;
}

bool lacksPolicy(const QString &version)
{
    const QVersionNumber number = QVersionNumber::fromString(version);
    return number.segmentCount() > 1 && number.majorVersion() >= firstWithoutPolicy;
}

bool lacksCheckpoints(const QString &version)
{
    const QVersionNumber number = QVersionNumber::fromString(version);
    return number.segmentCount() > 1 && number < QVersionNumber(6, 9);
}

bool readsGrants(const QString &version, const bridge::Environment &environment)
{
    return !lacksPolicy(version) && environment.contains(u"REA_PERMISSION_PROJECT_STORE"_s);
}

QStringList toolSelections(const QString &version)
{
    if (hasPolicy(version))
        return {};
    return {u"direct,enhanced,native,artifact,session"_s, u"direct,enhanced,session"_s,
            u"enhanced,session"_s};
}

VersionRange nodeOfLatest()
{
    return VersionRange(u"^22.23.4 || ^24.22.1 || >=26.12.1"_s);
}

VersionRange nodeOfOldest()
{
    return VersionRange(u"^22.19.0 || >=24.11.0"_s);
}

VersionRange ghidraAskedForIn(const QString &remedy)
{
    // REA 3.1 says "Ghidra 12.1.2", 6.4 "Ghidra 12.1.x", and 6.10 "Ghidra 12.x (>=12.2)".
    static const QRegularExpression wording(
        uR"(Ghidra (\d+(?:\.(?:\d+|x))+)(?: \((>=[\d.]+)\))?)"_s);
    const QRegularExpressionMatch match = wording.match(remedy);
    return VersionRange(match.captured(1) + u' ' + match.captured(2));
}

QJsonObject fullDetailArguments(const QJsonValue &inputSchema)
{
    const QStringList choices = textsOf(inputSchema[u"properties"][u"detail"][u"enum"]);
    for (const QString &all : {u"complete"_s, u"full"_s}) {
        if (choices.contains(all))
            return {{u"detail"_s, all}};
    }
    return {};
}

QList<QJsonObject> toolsIn(const QJsonValue &availability)
{
    QList<QJsonObject> tools;
    for (const QJsonValue tool : availability.toArray()) {
        if (tool[u"name"].isString())
            tools.append(tool.toObject());
    }
    const QString needs = u"client_requirements"_s;
    for (const QJsonValue group : availability[u"groups"].toArray()) {
        QJsonObject tool = group.toObject();
        const QJsonArray names = tool.take(u"names").toArray();
        if (!tool.contains(needs))
            tool.insert(needs, availability[needs]);
        for (const QJsonValue name : names) {
            tool.insert(u"name"_s, name);
            if (name.isString())
                tools.append(tool);
        }
    }
    return tools;
}

EvidenceRoute evidenceRoute(const QStringList &tools)
{
    if (tools.contains(u"snapshot_evidence_bundle"))
        return EvidenceRoute::Snapshot;
    if (tools.contains(exportTool))
        return EvidenceRoute::Export;
    if (tools.contains(loaderTool))
        return EvidenceRoute::DiscoverThenExport;
    return tools.contains(bundleTool) ? EvidenceRoute::Get : EvidenceRoute::None;
}

QJsonObject targetIn(const QJsonValue &result)
{
    if (result[u"path"].isString())
        return result.toObject();
    // REA 6 can also open the resources of an application bundle in place of a binary.
    const QJsonValue bundle =
        result[u"resource_root"].isObject() ? result[u"resource_root"] : result;
    if (!bundle[u"canonical_path"].isString())
        return {};
    return {{u"path"_s, bundle[u"canonical_path"]},
            {u"sha256"_s, bundle[u"executable_sha256"].toString()},
            {u"kind"_s, u"bundle_resources"_s}};
}

bool opensTarget(const QString &tool)
{
    return tool == u"open_binary" || tool == u"open_bundle_resources";
}

bool closesTarget(const QString &tool)
{
    // REA 6 closes the target after a command that may have changed its file.
    return tool == u"close_binary" || tool == u"execute_rizin_command" || tool == u"cutter_command"
           || tool == u"start_rizin_debug_session" || tool == u"rizin_debug_command"
           || tool == u"gdb_console";
}

bool finishesCleanup(const QString &tool)
{
    return tool == u"close_binary" || tool == u"open_binary" || discardsEvidence(tool);
}

bool discardsEvidence(const QString &tool)
{
    return tool == u"reset_investigation";
}

bool mayClearEvidence(const QString &tool, const QString &version)
{
    // REA 3 clears it when a target is closed. We have read that REA 6 doesn't, and know nothing of
    // the versions between.
    constexpr int firstToKeepEvidence = 6;
    return discardsEvidence(tool)
           || (tool == u"close_binary"
               && QVersionNumber::fromString(version).majorVersion() < firstToKeepEvidence);
}

} // namespace app::rea
