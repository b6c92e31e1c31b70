#pragma once

#include "bridge/base/result.h"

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

/// Whether the other end of a local socket runs as this user.
bool peerIsThisUser(qintptr socket);

/// Lets a suspended process run again. It must be a child of ours that we haven't reaped.
void resumeChild(qint64 pid);
/// Kills the process that listens at the other end of a local socket. The process id comes from the
/// OS, and not from the peer.
bool killPeer(qintptr socket);

/// Returns a path by which the program can be run for as long as we run, even if an upgrade removes
/// or replaces its file. Returns `path` itself if that can't be opened.
QString pinProgram(const QString &path);

/// Returns the name of an abstract socket of the display or the session bus, if a sandbox that
/// shares the network could connect to one. Otherwise it returns an empty string.
QString exposedDesktopSocket();

QString signalName(int number);
/// Makes the C library's error messages English on this thread.
void useEnglishMessages();

/// Enlarges a pipe's buffer if the OS allows it, so that a large message needs fewer writes. This
/// is safe to call between fork and exec.
void enlargePipe(int descriptor);

} // namespace bridge::os
