#pragma once

#include "bridge/base/result.h"

class QFileDevice;
class QLocalServer;
class QProcess;

/// The system calls that the bridge needs beyond Qt.
namespace bridge::os {

/// Two connected descriptors that no child inherits by accident. `ours` doesn't block.
struct DescriptorPair
{
    qintptr ours = -1;
    qintptr theirs = -1;
};

Result<DescriptorPair> makeSocketPair();
/// Makes a pipe, of which `ours` is the writing end.
Result<DescriptorPair> makePipe();
/// Makes `process` inherit `control` under the same descriptor number, and `input` as its stdin.
void passDescriptors(QProcess &process, qintptr control, qintptr input);
void closeDescriptor(qintptr descriptor);
/// Writes without blocking. Returns how many bytes were written, or -1 if none ever can be.
qint64 writeSome(qintptr descriptor, QByteArrayView bytes);

/// Listens at `path` for this user alone, in place of a socket that was left there.
bool listenPrivately(QLocalServer &server, const QString &path);
/// Whether the other end of a local socket runs as this user.
bool peerIsThisUser(qintptr socket);

/// Whether this process runs as administrator on Windows, and the other end of a local socket
/// doesn't. Serving it would give it those rights.
bool outranksPeer(qintptr socket);
/// The same for the client of a TCP connection. One on another machine can't be shown to have them.
bool outranksTcpPeer(quint16 peerPort, quint16 ownPort);

/// These two take every other user's access to a file or folder away. The `file` must be open.
bool makeOwnerOnly(const QString &path);
bool makeOwnerOnly(QFileDevice &file);

/// Lets a suspended process run again. It must be a child of ours that we haven't reaped.
void resumeChild(qint64 pid);
/// Kills the process that listens at the other end of a local socket. The process id comes from the
/// OS, and not from the peer.
bool killPeer(qintptr socket);

/// Returns a path by which the program can be run for as long as we run, even if an upgrade removes
/// or replaces its file. Returns `path` itself if that can't be opened. If the system needs a
/// copy for this, that goes into `folder`, which no other running program may use for the same.
QString pinProgram(const QString &path, const QString &folder);

/// Returns the name of an abstract socket of the display or the session bus, if a sandbox that
/// shares the network could connect to one. Otherwise it returns an empty string.
QString exposedDesktopSocket();

/// Names what killed a program, such as "SIGKILL".
QString signalName(int number);
/// Gives the words that complete "was killed by ...", such as "signal 9 (SIGKILL)".
QString describeSignal(int number);
/// Makes the OS's error messages English on this thread.
void useEnglishMessages();

/// Enlarges a pipe's buffer if the OS allows it, so that a large message needs fewer writes. This
/// is safe to call between fork and exec.
void enlargePipe(int descriptor);

} // namespace bridge::os
