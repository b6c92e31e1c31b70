#include "app/platform/paths.h"

#include "app/platform/files.h"
#include "app/platform/os.h"
#include "bridge/base/this_os.h"
#include "bridge/process/os.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace app {
namespace {

constexpr auto programSuffix = bridge::isWindows ? ".exe"_L1 : ""_L1;

/// Returns this program's path. The first call, at start-up, stores it, because the OS can't tell
/// it once the file has been removed.
const QString &programFile()
{
    static const QString file = QCoreApplication::applicationFilePath();
    return file;
}

QString helperPath(QLatin1StringView name)
{
    return QDir::cleanPath(QFileInfo(programFile()).path() + "/../" REA_BRIDGE_HELPER_DIR "/"_L1
                           + name + programSuffix);
}

} // namespace

Paths Paths::withPinnedHelpers() const
{
    Paths pinned = *this;
    pinned.keeper = bridge::os::pinProgram(keeper, runFolder);
    pinned.archiver = bridge::os::pinProgram(archiver, runFolder);
    return pinned;
}

QString Paths::lockFile() const
{
    return runFolder + "/host.lock"_L1;
}

QString Paths::crashSign() const
{
    return bridge::isWindows ? lockFile() : socket; // A named pipe goes with its process.
}

QString Paths::pauseFile() const
{
    return runFolder + "/paused"_L1;
}

QString Paths::settingsRecord() const
{
    return runFolder + "/settings-in-use"_L1;
}

bridge::Result<Paths> Paths::resolve(const QString &home)
{
    QString own = expandHome(home.isEmpty() ? qEnvironmentVariable("REA_BRIDGE_HOME") : home);
    os::UserFolders folders = os::userFolders();
    if (!own.isEmpty()) {
        // The result is the same before and after the folder is created, whichever link leads to
        // it.
        own = realPath(QDir::cleanPath(QDir().absoluteFilePath(own)));
        if (QFileInfo::exists(own) && !QFileInfo(own).isDir())
            return bridge::failure(
                bridge::ErrorCode::InvalidSettings,
                bridge::Text::translatable("app::Paths",
                                           "REA_BRIDGE_HOME must be a folder; %1 is a file.")
                    .arg(own));
        folders = {own, own, own, own, false};
    }

    Paths paths{
        .ownHome = own,
        .settingsFile = folders.config + "/settings.toml"_L1,
        .tokenFile = folders.fixedState + "/token"_L1,
        .caseTokenFolder = folders.fixedState + "/case-tokens"_L1,
        .tokenDigestFolder = folders.fixedState + "/token-digests"_L1,
        .logFile = folders.state + "/logs/rea-bridge.log"_L1,
        .windowFile = folders.state + "/window.ini"_L1,
        .toolsFolder = folders.data + "/tools"_L1,
        .backupFolder = folders.fixedState + "/backups"_L1,
        .cacheFolder = folders.fixedState + "/cache"_L1,
        .casesFolder = folders.fixedState + "/cases"_L1,
        .evidenceFolder = folders.fixedState + "/evidence"_L1,
        .journalFile = folders.fixedState + "/journal/journal.sqlite"_L1,
        .runFolder = folders.fixedState + "/run"_L1,
        .keychainKey = own.isEmpty() ? u"token"_s : u"token:"_s + own,
        .keeper = helperPath("rea-bridge-keeper"_L1),
        .archiver = helperPath("rea-bridge-archiver"_L1),
        .sample = helperPath("rea-bridge-sample"_L1),
    };
    paths.socket = os::socketPath(paths.runFolder);
    if (folders.configIsDefault) {
        // XDG_CONFIG_HOME may be unset only because the client that started us stripped it, so
        // prefer the settings file that the last host used.
        const auto record = readTextFile(paths.settingsRecord()).value_or(std::nullopt);
        const QString recorded = QString::fromUtf8(record.value_or(QByteArray()).trimmed());
        if (!recorded.isEmpty() && QFileInfo::exists(recorded))
            paths.settingsFile = recorded;
    }
    return paths;
}

QString ownProgram(const QString &name)
{
    const QString &ownFile = programFile();
    const QString beside = QFileInfo(ownFile).path() + u'/' + name + programSuffix;
    const QString onPath = stablePath(QStandardPaths::findExecutable(name));
    const bool isRemoved = !QFileInfo::exists(ownFile);
    return !onPath.isEmpty() && (isRemoved || QFileInfo(onPath) == QFileInfo(beside)) ? onPath
                                                                                      : beside;
}

} // namespace app
