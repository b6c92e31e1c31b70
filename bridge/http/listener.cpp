#include "bridge/http/listener.h"

#include "bridge/http/guarded_socket.h"

#include <QNetworkProxy>
#include <QTimer>

using namespace std::chrono_literals;

namespace bridge {

Listener::Listener(QObject *parent)
    : QTcpServer(parent)
{
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(512);
    // Qt stops accepting after any error, even a temporary lack of descriptors, so we resume.
    connect(this, &QTcpServer::acceptError, this, [this] {
        QTimer::singleShot(1s, this, [this] {
            if (isListening())
                resumeAccepting();
        });
    });
}

void Listener::incomingConnection(qintptr descriptor)
{
    auto *socket = new GuardedSocket(this);
    if (socket->setSocketDescriptor(descriptor))
        emit arrived(socket);
    else
        delete socket;
}

} // namespace bridge
