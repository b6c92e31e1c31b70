#pragma once

#include "app/install/archive_installer.h"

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
    void chooseVersion(const QByteArray &index);
    void lookUpArchive(const QString &version, const QString &name);

    VersionRange m_range;
    bool m_hasRea = false;
};

} // namespace app
