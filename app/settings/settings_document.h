#pragma once

#include "app/settings/setting_specs.h"

#include <QCoreApplication>
#include <QMap>

namespace app {

/// The text of a settings file, which is TOML. An edit changes one value and keeps all other
/// bytes, comments included.
class SettingsDocument
{
    Q_DECLARE_TR_FUNCTIONS(app::SettingsDocument)

public:
    static constexpr int formatVersion = 1;

    struct Entry
    {
        QString text; ///< As it would stand in an environment variable.
        int line = 0;
        qsizetype keyLineStart = 0;
        qsizetype valueStart = 0;
        qsizetype valueEnd = 0;
    };

    /// An error starts "line N: ".
    static bridge::Result<SettingsDocument> parse(const QByteArray &utf8);

    const QMap<QString, Entry> &entries() const { return m_entries; }
    /// The [env] table.
    const QMap<QString, QString> &environment() const { return m_environment; }

    /// The whole text after the edit. `text` is valid for `spec`.
    QByteArray with(const SettingSpec &spec, const QString &text) const;
    QByteArray without(const QString &key) const;

private:
    QString m_text;
    QMap<QString, Entry> m_entries;
    QMap<QString, QString> m_environment;
    qsizetype m_topLevelEnd = 0; ///< Where a new top-level key can go.
    bool m_hasVersion = false;
};

} // namespace app
