#include "bridge/http/gate.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

using namespace std::chrono_literals;

namespace bridge {

Gate::Gate(QObject *parent)
    : QTcpServer(parent)
{
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(512);
    // Qt stops accepting after an error, such as a passing shortage of descriptors.
    connect(this, &QTcpServer::acceptError, this, [this] {
        QTimer::singleShot(1s, this, [this] {
            if (isListening())
                resumeAccepting();
        });
    });
}

void Gate::incomingConnection(qintptr descriptor)
{
    auto *socket = new QTcpSocket(this);
    if (socket->setSocketDescriptor(descriptor))
        emit arrived(socket);
    else
        delete socket;
}

} // namespace bridge
