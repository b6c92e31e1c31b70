#include "bridge/instance/sandbox_hints.h"

#include "bridge/base/folders.h"
#include "bridge/base/utf8.h"
#include "bridge/protocol/envelope.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

/// Collects the texts that are given under a name which suggests a path.
void collectPaths(const QJsonValue &value, bool isPath, QStringList &paths)
{
    static const QRegularExpression pathName(u"path|dir|root|file|executable|program"_s);
    if (isPath && value.isString())
        paths << value.toString();
    for (const QJsonValue item : value.toArray())
        collectPaths(item, isPath, paths);
    const QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member)
        collectPaths(*member, member.key().contains(pathName), paths);
}

} // namespace

SandboxHints::SandboxHints(const SandboxCommand &sandbox, QString workingFolder,
                           QString temporaryFolder)
    : m_sandbox(sandbox)
    , m_workingFolder(std::move(workingFolder))
    , m_temporaryFolder(std::move(temporaryFolder))
{
}

QStringList SandboxHints::hiddenAmong(const QStringList &paths) const
{
    constexpr qsizetype mostNamed = 3;
    constexpr qsizetype longestPath = 4096;
    QStringList hidden;
    for (const QString &path : paths) {
        const QString full =
            QDir::cleanPath(QDir(m_workingFolder).filePath(path.left(longestPath)));
        if (!hidden.contains(full) && !isWithin(full, m_temporaryFolder) && !m_sandbox.shows(full))
            hidden << full;
        if (hidden.size() == mostNamed)
            break;
    }
    return hidden;
}

Text SandboxHints::forFailedStart(const QString &errors) const
{
    static const QRegularExpression fullPath(uR"((?<![\w./])/[^\s'":,)]+)"_s);
    QStringList named;
    for (const QRegularExpressionMatch &match : fullPath.globalMatch(errors))
        named << match.captured();
    const QStringList hidden = hiddenAmong(named);
    return hidden.isEmpty()
               ? trText("If REA lacks a file in its sandbox, add that to the setting sandbox_read.")
               : trText(
                     "The sandbox doesn't show %1. Add what REA needs to the setting sandbox_read.")
                     .arg(hidden.join(u", "));
}

Message SandboxHints::addedTo(Message toolError, const QByteArray &call) const
{
    if (toolError.bytes.size() + call.size()
        > 64 * limits::KiB) // Reading more would hold up others.
        return toolError;
    QStringList paths;
    collectPaths(decodeJson(call)[u"params"][u"arguments"], false, paths);
    const QStringList hidden = hiddenAmong(paths);
    QJsonObject result = decodeJson(toolError.bytes)[u"result"].toObject();
    if (hidden.isEmpty() || result.isEmpty())
        return toolError;

    const QString hint =
        u"REA runs in a sandbox of REA Bridge, which doesn't show %1. Use a path in the case's "
        u"folder, or in "
        "your project's. The user can let REA read another with the setting sandbox_read."_s.arg(
            hidden.join(u", "));
    QJsonArray content = result[u"content"].toArray();
    content.append(QJsonObject{{u"type"_s, u"text"_s}, {u"text"_s, hint}});
    result[u"content"] = content;
    return readServerLine(R"({"jsonrpc":"2.0","result":)"
                          + QJsonDocument(result).toJson(QJsonDocument::Compact) + R"(,"id":)"
                          + toolError.id.token + '}')
        .value(0, toolError);
}

} // namespace bridge
