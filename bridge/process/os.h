#pragma once

#include "bridge/result.h"

class QProcess;

/// The system calls that the bridge needs beyond Qt.
namespace bridge::os {

/// Two connected sockets that no child inherits by accident.
struct SocketPair
{
    qintptr ours = -1;
    qintptr theirs = -1;
};

Result<SocketPair> makeSocketPair();
void handDown(QProcess &process, qintptr descriptor);
void closeDescriptor(qintptr descriptor);

/// Whether the other end of a local socket runs as this user.
bool peerIsThisUser(qintptr socket);

QString signalName(int number);

} // namespace bridge::os
