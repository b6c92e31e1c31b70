#pragma once

#include "app/install/archive_installer.h"

#include <QJsonArray>

namespace app {

/// Installs a Node.js that REA accepts. It goes into the bridge's own folder, where only the bridge
/// looks.
class NodeInstaller : public ArchiveInstaller
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::NodeInstaller)

public:
    NodeInstaller(Source source, const Paths &paths, const SettingsStore &store,
                  QObject *parent = nullptr);

protected:
    void choose() override;
    void tryOut(const QString &folder) override;

private:
    /// Returns the best release among those that haven't been ruled out, or an empty text.
    QString bestVersion() const;
    void obtainVersion(const QString &version);
    void onCannotRun(const QString &why);
    void checkVersion(const QVersionNumber &found);
    void lookUpArchive(const QString &version, const QString &name);

    VersionRange m_range;
    bool m_hasRea = false;
    QJsonArray m_releases; ///< Those in the publisher's index that may still be tried.
    QString m_version;     ///< The one of those that is being tried.
};

} // namespace app
