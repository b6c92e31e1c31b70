#pragma once

#include "bridge/base/result.h"

#include <QList>

#include <functional>

namespace app {

struct Settings;

/// One setting. Whatever its source, its value is text until `apply` reads it.
struct SettingSpec
{
    enum class Type { Text, Integer, Boolean, Choice, Folder, Command, CommaList, JsonList };

    QString key; ///< The name in the settings file, such as "max_sessions".
    Type type = Type::Text;
    QString fallback;
    bridge::Text summary;
    bridge::Text valid; ///< Describes the valid values, in words that follow "must be".
    std::function<bool(const QString &text, Settings &settings)> apply;
    QStringList choices;
    /// Says whom the default applies to, if setting that same value would apply it to more.
    bridge::Text whileUnset;

    QString variable() const;
    QString flag() const;
    /// Fails if `text` isn't a valid value. The error calls the setting `givenAs`, which should be
    /// the name that the user wrote, or else by its key.
    bridge::Result<> check(const QString &text, const QString &givenAs = {}) const;
};

/// Returns every setting except the token and the bridge's home, which the settings file can't
/// hold.
const QList<SettingSpec> &settingSpecs();

/// Finds a setting by its key, flag or variable, in upper or lower case.
bridge::Result<const SettingSpec *> findSetting(const QString &name);

} // namespace app
