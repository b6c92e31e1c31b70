#include "app/settings/guard_settings.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;

namespace app {

bridge::Result<> GuardSettings::checkRuleName(const QString &name)
{
    // These are the names that MCP allows a tool.
    static const QRegularExpression shape(uR"(\A[A-Za-z0-9._/-]{1,128}\z)"_s);
    const auto isClass = [](const QString &word) {
        return std::find(toolClasses.begin(), toolClasses.end(), word) != toolClasses.end();
    };
    // A class without its "@" would be a rule for a tool that doesn't exist.
    if (isClass(name) || (name.contains(shape) && !isClass(u'@' + name.toLower())))
        return {};
    return failure(ErrorCode::InvalidArgument,
                   trText("A rule is for one tool's name, or for the class @run, @network or "
                          "@write; got \"%1\".")
                       .arg(name.left(200)));
}

bridge::Result<bridge::Verdict> GuardSettings::parseVerdict(const QString &word)
{
    if (const std::optional<bridge::Verdict> verdict =
            bridge::verdictNamed(word.trimmed().toLower()))
        return *verdict;
    return failure(ErrorCode::InvalidArgument,
                   trText("A rule must say allow, ask or deny; got \"%1\".").arg(word.left(200)));
}

QStringList GuardSettings::launchSettings() const
{
    return sandbox == bridge::SandboxMode::Off ? QStringList()
                                               : QStringList{nameOf(sandbox)} + sandboxRead;
}

} // namespace app
