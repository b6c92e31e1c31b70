#pragma once

#include "app/settings/setting_specs.h"
#include "app/settings/settings.h"
#include "app/text/config_text.h"
#include "bridge/process/environment.h"

namespace app {

/// One setting as it stands, valid or not.
struct SettingValue
{
    enum class Source { Flag, Environment, File, Default };

    const SettingSpec *spec = nullptr;
    QString text;
    Source source = Source::Default;
    int line = 0; ///< In the file.

    QLatin1StringView sourceName() const;
    /// Whether the settings file has no say in it.
    bool isFixed() const { return source == Source::Flag || source == Source::Environment; }
};

/// Settings from flags, then the environment, then the file, then the defaults.
/// The file is TOML, and is read anew at each call.
class SettingsStore
{
    DECLARE_TR_TEXT(app::SettingsStore)

public:
    /// `flags` holds values by setting key.
    SettingsStore(QString file, const bridge::Environment &environment,
                  QMap<QString, QString> flags = {});

    const QString &file() const { return m_file; }
    const bridge::Environment &environment() const { return m_environment; }
    /// From now on, ignores the flag and the variable of this key, so that the file decides.
    void ignoreOverride(const QString &key);

    /// Fails only if the file is damaged.
    bridge::Result<QList<SettingValue>> values() const;
    /// Fails on the first bad value too.
    bridge::Result<Settings> load() const;
    /// Keys in the file that mean nothing to this version. They are kept.
    QStringList unknownKeys() const;

    /// Sets each key, or with no value removes it, in one atomic write.
    bridge::Result<> save(const QMap<QString, std::optional<QString>> &changes) const;

    /// The [env] table, which is added to REA's environment.
    bridge::Result<QMap<QString, QString>> reaEnvironment() const;
    /// Sets each variable, or with no value removes it, in one atomic write.
    bridge::Result<>
    saveReaEnvironment(const QMap<QString, std::optional<QString>> &variables) const;

private:
    using Document = std::unique_ptr<ConfigText>;

    bridge::Result<Document> read() const;
    bridge::Result<> edit(const std::function<bridge::Result<>(ConfigText &)> &change) const;
    SettingValue valueOf(const SettingSpec &spec, const ConfigText &document) const;

    QString m_file;
    bridge::Environment m_environment;
    QMap<QString, QString> m_flags;
};

} // namespace app
