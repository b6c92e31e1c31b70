#pragma once

#include "bridge/result.h"

namespace app {

/// Where everything of one user's bridge is kept.
struct Paths
{
    QString ownHome; ///< Empty with the usual folders.
    QString settingsFile;
    QString tokenFile;
    QString logFile;
    QString windowFile; ///< Its size and layout, which are no settings.
    QString toolsFolder;
    QString backupFolder; ///< For clients' files.
    QString
        runFolder; ///< Depends only on the user and the bridge's home, as clients strip the rest.
    QString socket;
    QString keychainKey;
    QString keeper;

    QString lockFile() const;
    /// Names the settings file that the last host used.
    QString settingsRecord() const;

    /// `home` wins over REA_BRIDGE_HOME, and that over the OS's usual folders.
    static bridge::Result<Paths> resolve(const QString &home = {});
};

/// The path of `rea-bridge` to write into other programs' settings. A link to it on PATH is
/// preferred, as that outlasts an upgrade.
QString bridgeProgram();

} // namespace app
