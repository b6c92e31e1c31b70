#include "app/rea/rea3/policy_reports.h"

#include "app/rea/replies.h"
#include "app/text/config_text.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace app::rea {
namespace {

Permission readPermission(const QJsonValue &given)
{
    const QString network = given[u"network"].toString();
    Permission permission{.grantId = given[u"grant_id"].toString(),
                          .capability = given[u"capability"].toString(),
                          .roots = textsOf(given[u"roots"]),
                          .executables = textsOf(given[u"executables"]),
                          .environmentNames = textsOf(given[u"environment_names"]),
                          .origins = textsOf(given[u"origins"]),
                          .network = network == u"none" ? QString() : network,
                          .mayMount = given[u"mount"].toBool()};
    const QJsonObject fields = given.toObject();
    for (auto field = fields.begin(); field != fields.end(); ++field)
        permission.allFields.append(field.key() + u": "_s
                                    + QString::fromUtf8(ConfigText::compactJson(*field)));
    return permission;
}

QList<Permission> readPermissions(const QJsonValue &array)
{
    QList<Permission> permissions;
    for (const QJsonValue each : array.toArray())
        permissions.append(readPermission(each));
    return permissions;
}

} // namespace

Ceilings Ceilings::read(const QJsonObject &report)
{
    const QJsonValue store = report[u"project_store"];
    return {readPermissions(report[u"administrator_ceilings"]), store.toString(), store.isNull(),
            report};
}

Grants Grants::read(const QJsonObject &report)
{
    return {readPermissions(report[u"grants"]), report};
}

Explanation Explanation::read(const QJsonObject &report)
{
    const QJsonValue error = report[u"error"];
    return {.isAllowed = boolOf(report[u"allowed"]),
            .grantId = textOf(report[u"grant_id"]),
            .missing = readPermission(error[u"details"][u"missing"]),
            .hasNoCeiling = error[u"details"][u"ceiling"].isNull(),
            .message = textOf(error.isObject() ? error[u"message"] : error),
            .remedy = textOf(error[u"remediation"][u"action"]),
            .verbatim = report};
}

} // namespace app::rea
