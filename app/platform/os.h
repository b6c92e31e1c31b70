#pragma once

#include "bridge/base/result.h"
#include "bridge/process/environment.h"

#include <functional>

class QFile;
class QObject;

/// The system calls that the application needs beyond Qt.
namespace app::os {

enum class Stream { Out, Error };

bool isTerminal(Stream stream);
/// Blocks until all the bytes are written. Returns false if the reader has gone.
bool writeAll(Stream stream, QByteArrayView bytes);

/// Writes all of `bytes` if that is certain not to block. Otherwise it writes none, and returns
/// false.
bool tryWriteWithoutBlocking(Stream stream, QByteArrayView bytes);

/// Returns the bytes that stdin has, and none at the end of the input. It blocks while there are
/// none yet, so an event loop may call it only when stdin is readable.
QByteArray readInput();

/// Marks every descriptor above stderr as close-on-exec, so that a child which outlives this
/// process holds no pipe of the program that started us.
void keepDescriptorsFromChildren();

/// Makes a closed or missing stdout an ordinary write error. Call it before anything is opened.
void guardStandardStreams();

/// Calls `handler` from the event loop at each signal that asks this process to stop, and tells it
/// whether the request is a repeated one. Call this only once per process.
void onStopRequest(QObject *context, std::function<void(bool isRepeated)> handler);

/// Returns an id that distinguishes a file or folder from any other that has had the same path, or
/// an empty string if the path doesn't exist.
QString fileIdentity(const QString &path);

/// Returns how many hard links a file has, or 0 if there is no such file.
int hardLinkCount(const QString &path);

/// Gives an open file the user and group of the file at `original`, if there is one. Returns false
/// if that isn't permitted.
bool copyOwner(const QString &original, int descriptor);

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

/// Returns the folder for the local socket. That is `preferred`, unless the socket's path would
/// then be too long.
QString socketFolder(const QString &preferred);

/// Whether there is a desktop to show a window on.
bool hasDisplay();

QString defaultLoginShell();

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
