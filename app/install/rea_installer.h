#pragma once

#include "app/install/installer.h"

namespace app {

/// Installs npm's rea-agents, and makes it the active copy once it has answered a handshake.
class ReaInstaller : public Installer
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::ReaInstaller)

public:
    /// `source` is a version, the path of a tarball, or empty for the latest.
    ReaInstaller(QString source, const Paths &paths, const SettingsStore &store,
                 QObject *parent = nullptr);

    bridge::Result<> check() const override;

    /// Returns the version of the copy that the last installation replaced, or an empty string if
    /// there is none.
    static QString previousVersion(const Paths &paths);
    /// Makes the replaced copy the active one again, and returns its version.
    static bridge::Result<QString> restorePrevious(const Paths &paths);

protected:
    void install(const Settings &settings, const QString &copy) override;

private:
    bool isTarball() const;
    void runNpm(bridge::Launch npm, const Settings &settings, const QString &copy);
    void chooseNode(const Settings &settings, const QString &copy);
    void tryOut(Settings settings, const QString &copy);

    QString m_source;
};

} // namespace app
