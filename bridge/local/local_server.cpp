#include "bridge/local/local_server.h"

#include "bridge/process/os.h"

#include <QFile>
#include <QLocalSocket>
#include <QPointer>

namespace bridge {

LocalServer::LocalServer(QObject *parent)
    : QObject(parent)
{
    // While the host is frozen, callers wait in the listen backlog. The backlog is large, because a
    // full one blocks the next caller.
    m_server.setListenBacklogSize(1024);
    connect(&m_server, &QLocalServer::newConnection, this, &LocalServer::accept);
}

Result<> LocalServer::listen(const QString &path)
{
    close();
    // UserAccessOption isn't used, because it first binds under a longer path, which may not fit.
    QLocalServer::removeServer(path);
    if (!m_server.listen(path))
        return failure(
            ErrorCode::CannotListen,
            trText("Can't open the local socket %1: %2").arg(path, m_server.errorString()));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    return {};
}

void LocalServer::accept()
{
    while (QLocalSocket *socket = m_server.nextPendingConnection()) {
        if (!os::peerIsThisUser(socket->socketDescriptor())) {
            delete socket;
            continue;
        }
        auto *call = new ControlCall(socket, this);
        connect(
            call, &ControlCall::received, this,
            [this, alive = QPointer(call)] {
                if (alive)
                    emit called(alive);
            },
            Qt::QueuedConnection);
    }
}

} // namespace bridge
