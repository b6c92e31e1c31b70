#pragma once

#include "app/host/backend.h"

namespace app {

/// A setting's new text, or none to remove it from the file, by its key.
using SettingChanges = QMap<QString, std::optional<QString>>;

/// Reads and changes the bridge's own settings.
class SettingsOperations
{
public:
    explicit SettingsOperations(Backend backend)
        : m_backend(std::move(backend))
    {
    }

    const QString &file() const { return m_backend.store().file(); }
    /// The settings that are in effect, or would be for a host that started now.
    bridge::Result<Settings> current() const { return m_backend.settings(); }
    /// Gives every setting as it stands, valid or not. It fails only if the file is damaged.
    bridge::Result<QList<SettingValue>> values() const { return m_backend.store().values(); }
    /// `name` is a setting's key, flag or variable.
    bridge::Result<SettingValue> value(const QString &name) const;

    /// Saves all the changes or none, and applies them.
    Task<Saved> change(const SettingChanges &changes, QObject *context) const;
    /// Changes one setting, and waits until it has taken effect. That includes the token's move to
    /// another storage.
    Task<Saved> changeAndWait(const QString &name, const std::optional<QString> &text,
                              QObject *context) const;
    Task<Saved> keepTokenInFile(QObject *context) const;

    /// From now on the host ignores the flag and the variable of this key, so that the file
    /// decides. It takes effect when the settings are next applied.
    void ignoreOverride(const QString &key) const;
    /// Has the host read the settings again.
    Task<> apply(QObject *context) const { return m_backend.applySettings(context); }

private:
    Backend m_backend;
};

} // namespace app
