#pragma once

#include "bridge/base/result.h"
#include "bridge/process/environment.h"

#include <functional>

class QFile;
class QObject;
class QProcess;

/// The system calls that the application needs beyond Qt.
namespace app::os {

enum class Stream { Out, Error };

bool isTerminal(Stream stream);
/// Blocks until all the bytes are written. Returns false if the reader has gone.
bool writeAll(Stream stream, QByteArrayView bytes);

/// Writes all of `bytes` if that is certain not to block. Otherwise it writes none, and returns
/// false.
bool tryWriteWithoutBlocking(Stream stream, QByteArrayView bytes);

/// Calls `handler` from the event loop with whatever arrives on stdin, and once with no bytes at
/// the end of the input. Call this only once per process.
void watchInput(QObject *context, std::function<void(const QByteArray &bytes)> handler);

/// Starts a program that outlives this process and the client that started it. The program holds
/// none of our pipes.
bool startDetached(QProcess &process, qint64 *pid);

/// Lets the host bring its window to the front, where only the program that the user has just
/// started may do that.
void letOthersRaiseWindows();

/// Makes a closed or missing stdout an ordinary write error. Call it before anything is opened.
void guardStandardStreams();

/// Calls `handler` from the event loop at each request to stop this process, such as Ctrl+C or a
/// logout, and tells it whether the request is a repeated one. Call this only once per process.
void onStopRequest(QObject *context, std::function<void(bool isRepeated)> handler);
/// Undoes `onStopRequest`, so that Ctrl+C ends the process again.
void exitAtStopRequest();

/// Returns an id that distinguishes a file or folder from any other that has had the same path, or
/// an empty string if the path doesn't exist.
QString fileIdentity(const QString &path);

/// Returns how many hard links a file has, or 0 if there is no such file.
int hardLinkCount(const QString &path);

/// Gives an open file the user and group of the file at `original`, if there is one. Returns false
/// if that isn't permitted.
bool copyOwner(const QString &original, int descriptor);

/// Runs `replace`, which puts a new file in the place of an old one. Windows refuses that while a
/// program, such as a virus scanner, has the file open. There this tries again for up to a second
/// after a `FileAccess` error, so a host replaces no file on an event loop.
bridge::Result<> retryWhileInUse(const std::function<bridge::Result<>()> &replace);

/// On Windows, waits up to a second until no program has the file open. Use it only before a step
/// that can't be tried again, because a program may open the file just after the wait.
void waitUntilUnused(const QString &path);

/// Opens a file for reading, even at the moment when another program is replacing it. The error
/// holds the system's reason alone.
bridge::Result<> openToRead(const QString &path, QFile &file);

/// Opens an ordinary file for reading. Unlike QFile::open, it refuses a link, and never waits for
/// the other end of a pipe.
bool openPlainFile(const QString &path, QFile &file);

/// Creates the folder if need be, and makes sure that it is this user's alone.
bridge::Result<> ensurePrivateFolder(const QString &path);

/// An exclusive lock on a folder. Unlike a lock file, it stays in force when files in the folder
/// are deleted.
class FolderLock
{
    Q_DISABLE_COPY_MOVE(FolderLock)

public:
    FolderLock() = default;
    ~FolderLock() { unlock(); }

    /// Takes the lock, and returns false only if another process holds it. On a file system that
    /// has no such locks, it does nothing and returns true.
    bool tryLock(const QString &folder);
    void unlock();

private:
    int m_descriptor = -1;
    QString m_identity;
};

/// Returns the path of the local socket of the host whose run-time files are in `runFolder`.
QString socketPath(const QString &runFolder);
/// Makes whatever must be there before a host can listen at `path`.
bridge::Result<> prepareSocket(const QString &path);
/// Returns an id that changes when the socket at `path` is deleted or replaced.
QString socketIdentity(const QString &path);

/// Whether there is a desktop to show a window on.
bool hasDisplay();

/// Returns the shell whose profile sets the user's PATH, or an empty string if this OS has none.
QString loginShell(const bridge::Environment &environment);

/// Returns the real path of the folder that this process works in. It is "/" for a folder in which
/// the OS starts programs that name none, and empty if the folder has been deleted.
QString workingFolder();

/// Returns the folders below which desktop programs are installed, if such a program starts its
/// servers in its own folder.
QStringList clientProgramFolders();
/// Returns the user's home folder, as a program with this environment would find it.
QString homeFolder(const bridge::Environment &environment);

/// Returns the home folder that the user's account names, which Java uses in place of `HOME`.
QString accountHome();
/// Returns the folder in which programs usually keep their settings on this OS. It may start with
/// "~".
QString programSettingsFolder(const bridge::Environment &environment);

/// The usual per-user folders, and whether the environment moved the one for settings.
struct UserFolders
{
    QString config;
    QString data;
    QString state;
    /// A state folder that depends only on the home folder, and on no XDG variable.
    QString fixedState;
    bool configIsDefault = true;
};

UserFolders userFolders();

} // namespace app::os
