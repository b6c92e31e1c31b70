#include "bridge/local/local_server.h"

#include "bridge/process/os.h"

#include <QLocalSocket>
#include <QPointer>

namespace bridge {

LocalServer::LocalServer(QObject *parent)
    : QObject(parent)
{
    connect(&m_server, &QLocalServer::newConnection, this, &LocalServer::accept);
}

Result<> LocalServer::listen(const QString &path)
{
    close();
    if (!os::listenPrivately(m_server, path))
        return failure(
            ErrorCode::CannotListen,
            trText("Can't open the local socket %1: %2").arg(path, m_server.errorString()));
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
