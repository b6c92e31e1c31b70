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

    QString key; ///< As in the settings file: "max_sessions".
    Type type = Type::Text;
    QString fallback;
    bridge::Text summary;
    bridge::Text valid; ///< Completes "must be ...".
    std::function<bool(const QString &text, Settings &settings)> apply;
    QStringList choices;

    QString variable() const;
    QString flag() const;
    /// Why `text` won't do, naming the variable.
    bridge::Result<> check(const QString &text) const;
};

/// All but the token and the bridge's home, which the settings file can't hold.
const QList<SettingSpec> &settingSpecs();

/// By its key, flag or variable, in any case.
bridge::Result<const SettingSpec *> findSetting(const QString &name);

} // namespace app
