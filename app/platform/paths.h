#pragma once

#include "bridge/base/result.h"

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
    QString unpacker;

    QString lockFile() const;
    /// Names the settings file that the last host used.
    QString settingsRecord() const;

    /// For a host, whose helpers must outlast an upgrade that removes its folder.
    Paths withPinnedHelpers() const;

    /// `home` wins over REA_BRIDGE_HOME, and that over the OS's usual folders.
    static bridge::Result<Paths> resolve(const QString &home = {});
};

/// The path of one of our programs, to run it or to write it into others' settings. A link to it on
/// PATH is preferred, as that outlasts an upgrade. Once an upgrade has removed ours, it is
/// whichever is on PATH.
QString ownProgram(const QString &name);
inline QString bridgeProgram()
{
    return ownProgram(QStringLiteral("rea-bridge"));
}
inline QString trayProgram()
{
    return ownProgram(QStringLiteral("rea-bridge-tray"));
}

} // namespace app
