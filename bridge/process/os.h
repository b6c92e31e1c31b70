#pragma once

#include "bridge/base/result.h"

class QProcess;

/// The system calls that the bridge needs beyond Qt.
namespace bridge::os {

/// Two connected descriptors that no child inherits by accident. Ours doesn't block.
struct SocketPair
{
    qintptr ours = -1;
    qintptr theirs = -1;
};

Result<SocketPair> makeSocketPair();
/// Ours is the writing end.
Result<SocketPair> makePipe();
/// The process gets `control` under its own number, and `input` as its stdin.
void handDown(QProcess &process, qintptr control, qintptr input);
void closeDescriptor(qintptr descriptor);
/// How many bytes it took without blocking, or -1 if it never will take any.
qint64 writeSome(qintptr descriptor, QByteArrayView bytes);

/// Whether the other end of a local socket runs as this user.
bool peerIsThisUser(qintptr socket);

/// Lets a stopped process run again. It must be a child of ours that we haven't reaped.
void resumeChild(qint64 pid);
/// Kills the process that listens at the other end of a local socket, which the OS itself names.
bool killPeer(qintptr socket);

/// A path that runs this program for as long as we do, though an upgrade removes or replaces its
/// file. Gives `path` itself if that can't be opened.
QString pinProgram(const QString &path);

QString signalName(int number);
/// From now on, the C library words this thread's errors in English.
void useEnglishMessages();

// Hints, which an OS may ignore.
/// For a large block from the allocator that is about to be filled.
void preferLargePages(void *block, qsizetype size);
/// From now on, a large block that is freed goes back to the OS.
void returnLargeBlocks();
void returnFreeMemory();
/// Lets a large message cross in fewer turns. Safe between fork and exec.
void widenPipe(int descriptor);

} // namespace bridge::os
