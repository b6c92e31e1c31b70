#pragma once

#include "bridge/base/result.h"

namespace app {

/// The paths of all the files and folders of one user's bridge.
struct Paths
{
    QString ownHome; ///< REA_BRIDGE_HOME, or empty if the default folders are used.
    QString settingsFile;
    QString tokenFile;
    QString caseTokenFolder;   ///< Holds a file for each case's token, if tokens are kept in files.
    QString tokenDigestFolder; ///< Holds the digest of each token that is in the keychain.
    QString logFile;
    QString windowFile; ///< Holds the window's size and layout, which aren't settings.
    QString toolsFolder;
    QString backupFolder; ///< Holds the backups of clients' files.
    QString cacheFolder;  ///< Holds REA's lists, for lazy sessions.
    QString casesFolder;  ///< Holds a folder with the saved state of each case.
    /// Holds the Evidence of the sessions in no case that passed their memory limit.
    QString evidenceFolder;
    QString journalFile;
    /// The folder of the host's run-time files, such as its lock. It depends only on the user
    /// and the bridge's home, because clients strip the other variables.
    QString runFolder;
    QString socket;
    QString keychainKey;
    QString keeper;
    QString archiver;
    QString sample; ///< A harmless program to try an engine on.

    QString lockFile() const;
    /// Returns the path of what a host removes as it exits, and so leaves behind only in a crash.
    QString crashSign() const;
    /// Returns the path of the file that exists while all sessions are paused.
    QString pauseFile() const;
    /// Returns the path of the file that records which settings file the last host used.
    QString settingsRecord() const;

    /// Returns a copy whose paths to the helper programs still work after an upgrade has removed
    /// their folder. A host needs this.
    Paths withPinnedHelpers() const;

    /// Works out the paths from `home`, or else from REA_BRIDGE_HOME, or else from the OS's usual
    /// folders.
    static bridge::Result<Paths> resolve(const QString &home = {});
};

/// Returns the path of one of our programs, to run it or to write it into another program's
/// settings. A link to it on PATH is preferred, because the link survives an upgrade. If an upgrade
/// has removed the running program, the result is whichever program of that name is on PATH.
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
