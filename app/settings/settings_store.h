#pragma once

#include "app/settings/setting_specs.h"
#include "app/settings/settings.h"
#include "app/text/config_text.h"
#include "bridge/process/environment.h"

namespace app {

/// One setting's current value and its source. The value may be invalid.
struct SettingValue
{
    enum class Source { Flag, Environment, File, Default };

    const SettingSpec *spec = nullptr;
    QString text;
    Source source = Source::Default;
    int line = 0; ///< The line in the settings file, if that is the source.

    QLatin1StringView sourceName() const;
    /// Fails if the text isn't valid. The error names the flag, variable or key that it came from.
    bridge::Result<> check() const;
    /// Whether a flag or a variable overrides the settings file.
    bool isFixed() const { return source == Source::Flag || source == Source::Environment; }
};

/// Reads and saves the settings. A value comes from the first of these that has one: the flags, the
/// environment, the file, the defaults. The file is TOML, and is read again at each call.
class SettingsStore
{
    DECLARE_TR_TEXT(app::SettingsStore)

public:
    using Change = std::function<bridge::Result<>(ConfigText &document)>;

    /// `flags` holds values by setting key.
    SettingsStore(QString file, const bridge::Environment &environment,
                  QMap<QString, QString> flags = {});

    const QString &file() const { return m_file; }
    const bridge::Environment &environment() const { return m_environment; }
    /// From now on, ignores the flag and the variable of this key, so that the file decides.
    void ignoreOverride(const QString &key);

    /// Returns every setting's value, valid or not. It fails only if the file is damaged.
    bridge::Result<QList<SettingValue>> values() const;
    /// Returns the parsed settings. It fails if the file is damaged, or at the first bad value.
    bridge::Result<Settings> load() const;
    /// Returns the keys in the file that this version doesn't know. Saving keeps them.
    QStringList unknownKeys() const;

    /// Sets each key, or with no value removes it, in one atomic write.
    bridge::Result<> save(const QMap<QString, std::optional<QString>> &changes) const;

    /// Returns the [env] table, which is added to REA's environment, or a case's own table.
    bridge::Result<QMap<QString, QString>> reaEnvironment(const QString &caseName = {}) const;
    /// Sets each variable, or with no value removes it, in one atomic write.
    bridge::Result<> saveReaEnvironment(const QMap<QString, std::optional<QString>> &variables,
                                        const QString &caseName = {}) const;

    bridge::Result<bridge::Rules> globalRules() const;
    /// Changes a case's own rules or the global ones, in one atomic write.
    bridge::Result<> saveRules(const RuleChanges &changes, const QString &caseName) const;

    /// Returns the cases, valid or not. It fails only if the file is damaged. `CaseStore` changes
    /// them.
    bridge::Result<Cases> cases() const;

    /// Changes the file under its lock, in one atomic write, unless `change` fails.
    bridge::Result<> edit(const Change &change) const;

private:
    using Document = std::unique_ptr<ConfigText>;

    bridge::Result<Document> read() const;
    Cases casesIn(const ConfigText &document) const;
    SettingValue valueOf(const SettingSpec &spec, const ConfigText &document) const;

    QString m_file;
    bridge::Environment m_environment;
    QMap<QString, QString> m_flags;
};

} // namespace app
