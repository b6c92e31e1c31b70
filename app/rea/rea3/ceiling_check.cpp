#include "app/rea/rea3/ceiling_check.h"

#include "app/platform/files.h"
#include "app/rea/launch/variables.h"
#include "app/rea/tools/call_roles.h"
#include "bridge/base/folders.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace app::rea {

constexpr auto programRootsVariable = "REA_PROCESS_EXECUTABLE_ROOTS_JSON"_L1;

std::optional<CeilingCheck> CeilingCheck::of(const bridge::Message &call,
                                             const bridge::Environment &environment)
{
    if (call.name != u"capture_process_scenario"
        || parseList(environment.value(programRootsVariable)).isEmpty())
        return std::nullopt;
    CeilingCheck check;
    check.m_arguments = argumentsOfCall(call);
    check.m_environment = environment;
    return check;
}

bridge::Text CeilingCheck::objection() const
{
    const auto stringsIn = [this](QStringView key) {
        return m_arguments[key].toVariant().toStringList();
    };
    QList<bridge::Text> objections{
        objectionToPaths(stringsIn(u"executable"), programRootsVariable),
        objectionToPaths(stringsIn(u"working_directory") + stringsIn(u"filesystem_roots"),
                         "REA_PROCESS_WORKING_ROOTS_JSON"_L1)};

    // REA 3 can't keep a program from the network, so each call asks for it.
    constexpr auto networkVariable = "REA_PROCESS_ALLOW_EXTERNAL_NETWORK"_L1;
    if (m_environment.value(networkVariable) != u"true")
        objections << trText("It runs no program unless the variable %1 is true.")
                          .arg(QString(networkVariable));

    constexpr auto namesVariable = "REA_PROCESS_ALLOWED_ENV_JSON"_L1;
    const QStringList allowed = parseList(m_environment.value(namesVariable));
    const QStringList names =
        m_arguments[u"environment"].toObject().keys() + stringsIn(u"inherit_environment");
    const auto other = std::find_if(names.begin(), names.end(), [&allowed](const QString &name) {
        return !allowed.contains(name);
    });
    if (other != names.end())
        objections << trText("The variable %1 doesn't list %2.")
                          .arg(QString(namesVariable), other->left(100));

    const bridge::Text all = bridge::Text::join(objections);
    return all.isEmpty() ? all : trText("REA's own policy would deny this call. %1").arg(all);
}

/// REA refuses a relative path as a bad argument, which is no matter of policy.
bridge::Text CeilingCheck::objectionToPaths(const QStringList &paths,
                                            QLatin1StringView variable) const
{
    QStringList roots;
    for (const QString &root : parseList(m_environment.value(variable)))
        roots << QDir::cleanPath(realPath(root));
    for (const QString &path : paths) {
        const auto holdsPath = [real = QDir::cleanPath(realPath(path))](const QString &root) {
            return bridge::isWithin(real, root);
        };
        if (isAbsolutePath(path) && std::none_of(roots.cbegin(), roots.cend(), holdsPath))
            return trText("%1 is in no folder that the variable %2 lists.")
                .arg(path.left(1000), QString(variable));
    }
    return {};
}

} // namespace app::rea
