#pragma once

#include "app/host/backend.h"

namespace app {

/// Maps a setting's key to its new text. An empty optional removes the setting from the file.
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
    /// Returns the settings that are in effect, or that a host would get if it started now.
    bridge::Result<Settings> current() const { return m_backend.settings(); }
    /// Gives every setting as it stands, valid or not. It fails only if the file is damaged.
    bridge::Result<QList<SettingValue>> values() const { return m_backend.store().values(); }
    /// Returns one setting. `name` is its key, its flag or its environment variable.
    bridge::Result<SettingValue> value(const QString &name) const;

    /// Saves all the changes or none, and applies them.
    Task<Saved> change(const SettingChanges &changes, QObject *context) const;
    /// Changes one setting, and waits until the change has taken effect. For `token_storage`, that
    /// includes waiting for the token to move to its new storage.
    Task<Saved> changeAndWait(const QString &name, const std::optional<QString> &text,
                              QObject *context) const;
    Task<Saved> keepTokenInFile(QObject *context) const;

    /// Makes the host ignore this setting's flag and environment variable from now on, so that the
    /// settings file decides its value. This takes effect when the settings are next applied.
    void ignoreOverride(const QString &key) const;
    /// Makes the host read the settings again.
    Task<> apply(QObject *context) const { return m_backend.applySettings(context); }

private:
    Backend m_backend;
};

} // namespace app
