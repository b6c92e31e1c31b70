#pragma once

#include "app/settings/setting_specs.h"
#include "app/text/config_text.h"

#include <QMap>

#include <optional>

/// How values are kept in the text of the settings file.
namespace app::settings_text {

constexpr int formatVersion = 1;
constexpr QLatin1StringView versionKey("version");
constexpr QLatin1StringView environmentTable("env");
constexpr QLatin1StringView casesTable("cases");
constexpr QLatin1StringView rulesTable("rules");
constexpr QLatin1StringView caseInUseKey("case_in_use");

/// Returns a value from the file as the text that an environment variable would hold for it.
QString settingText(const QJsonValue &value, SettingSpec::Type type = SettingSpec::Type::Text);
/// Returns the value to write into the file for a setting's text.
QJsonValue storedValue(const QString &text, SettingSpec::Type type);
/// Sets a value, and the format version with it, so that only a file that gets a value gets a
/// version.
bridge::Result<> setVersioned(ConfigText &document, const ConfigText::Path &path,
                              const QJsonValue &value);

/// Returns the path of a case's table of variables, or of `[env]` if `caseName` is empty.
ConfigText::Path variablesPath(const QString &caseName);
QMap<QString, QString> variablesIn(const ConfigText &document, const QString &caseName = {});
/// Sets each variable in that table, or with no value removes it.
bridge::Result<> setVariables(ConfigText &document,
                              const QMap<QString, std::optional<QString>> &variables,
                              const QString &caseName);

/// Returns the path of a case's table of rules, or of the global one if `caseName` is empty.
ConfigText::Path rulesPath(const QString &caseName);

/// Returns the top-level keys that this version doesn't know.
QStringList unknownKeysIn(const ConfigText &document);
bridge::Result<> requireCase(const ConfigText &document, const QString &name);

/// Checks the format version and the tables. A fault in these makes the whole file unusable, unlike
/// a bad value of one setting.
bridge::Result<> checkShape(const ConfigText &document);

} // namespace app::settings_text
