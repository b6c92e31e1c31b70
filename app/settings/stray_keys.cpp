#include "app/settings/stray_keys.h"

#include "app/platform/files.h"
#include "app/settings/settings_store.h"
#include "app/settings/settings_text.h"

using app::settings_text::environmentTable;
using app::settings_text::rulesTable;

namespace app::stray_keys {
namespace {

bool isKeyOfCase(const QString &key)
{
    return key == hasTokenKey || key == typedFolderKey || key == environmentTable
           || key == rulesTable || findCaseKey(key);
}

bool isMeantForGuard(const QJsonValue &value)
{
    if (value.isObject()) {
        const QJsonObject table = value.toObject();
        return table.contains(caseFolderKey)
               || std::any_of(table.begin(), table.end(), isMeantForGuard);
    }
    const QString word = value.toString().trimmed().toLower();
    return bridge::verdictNamed(word) > bridge::Verdict::Allow
           || bridge::sandboxModeNames().indexOf(word) > 0;
}

/// A line that is added at the end of the file lands in the last table, which is often this one.
std::optional<Stray> amongVariables(const QJsonObject &table)
{
    const QJsonObject variables = table[environmentTable].toObject();
    for (const QString &name : variables.keys()) {
        // A tool's name is in lower case, and a variable's seldom is.
        const bool isToolsRule =
            name == name.toLower()
            && bridge::verdictNamed(variables[name].toString()) > bridge::Verdict::Allow;
        if (isToolsRule || bridge::isClassName(name)
            || std::find(guardKeys.begin(), guardKeys.end(), name) != guardKeys.end())
            return Stray{
                {environmentTable, name},
                SettingsStore::trText("\"%1\" is for the guard, but stands among REA's variables.")
                    .arg(name.left(200))};
    }
    return std::nullopt;
}

} // namespace

std::optional<Stray> inCase(const QJsonObject &table)
{
    for (const QString &key : table.keys()) {
        if (!isKeyOfCase(key))
            return Stray{{key}, findCaseKey(key).error()};
    }
    return amongVariables(table);
}

std::optional<Stray> atTop(const QJsonObject &file, const QStringList &unknown)
{
    for (const QString &key : unknown) {
        if (isMeantForGuard(file[key])
            || file[settings_text::casesTable].toObject().contains(file[key].toString()))
            return Stray{
                {key},
                SettingsStore::trText(
                    "There is no setting \"%1\", and it holds a rule, a sandbox "
                    "or a case. Those go in [rules], sandbox, [cases.NAME] and case_in_use.")
                    .arg(key.left(200))};
    }
    return amongVariables(file);
}

QString likelyFolder(const QJsonObject &table)
{
    for (const QString &key : table.keys()) {
        if (QString text = table[key].toString();
            !isKeyOfCase(key) && isAbsolutePath(expandHome(text)))
            return text;
    }
    return {};
}

} // namespace app::stray_keys
