#pragma once

#include "bridge/base/result.h"
#include "bridge/process/environment.h"

#include <functional>

class QObject;

/// The system calls that the application needs beyond Qt.
namespace app::os {

enum class Stream { Out, Error };

bool isTerminal(Stream stream);
/// Blocks until all is written. False if the reader has gone.
bool writeAll(Stream stream, QByteArrayView bytes);

/// Writes all of `bytes` if that surely can't block, and else none of them.
bool writeAtOnce(Stream stream, QByteArrayView bytes);

/// Blocks until stdin has something. Empty at its end.
QByteArray readInput();

/// So that a program which outlives this one holds no pipe of whoever started us.
void keepDescriptorsFromChildren();

/// Makes a closed or missing stdout an ordinary write error. Call it before anything is opened.
void guardStandardStreams();

/// Calls back from the event loop at each request from the OS to stop, and says whether it is a
/// repeated one. Once per process.
void onStopRequest(QObject *context, std::function<void(bool insists)> handler);

/// Tells a file or folder from any other that has had its name. Empty if there is none.
QString fileIdentity(const QString &path);

/// How many hard links a file has. 0 if there is no such file.
int countNames(const QString &path);

/// Gives an open file the user and group of the file at `original`, if there is one. False if we
/// may not.
bool copyOwner(const QString &original, int descriptor);

/// Creates the folder if need be, and makes sure that it is this user's alone.
bridge::Result<> ensurePrivateFolder(const QString &path);

/// An exclusive lock on a folder. Unlike a lock file, it holds whatever is deleted in the folder.
class FolderLock
{
    Q_DISABLE_COPY_MOVE(FolderLock)

public:
    FolderLock() = default;
    ~FolderLock() { unlock(); }

    /// False only if another process holds it. Where the file system has no such locks, this does
    /// nothing.
    bool tryLock(const QString &folder);
    void unlock();

private:
    int m_descriptor = -1;
    QString m_identity;
};

/// The folder for the local socket, which is `preferred` unless that would make its name too long.
QString socketFolder(const QString &preferred);

/// Whether there is a desktop to show a window on.
bool hasDisplay();

QString defaultLoginShell();

/// Where programs that follow this OS's custom keep their settings. It may start with "~".
QString programSettingsFolder(const bridge::Environment &environment);

/// The usual per-user folders, and whether the environment moved the one for settings.
struct UserFolders
{
    QString config;
    QString data;
    QString state;
    QString fixedState; ///< Depends on the home folder alone.
    bool configIsDefault = true;
};

UserFolders userFolders();

} // namespace app::os
