#pragma once

#include <QTcpServer>

namespace bridge {

class GuardedSocket;

/// A listening port whose sockets reach QHttpServer only once a Connection guards them.
class Listener : public QTcpServer
{
    Q_OBJECT

public:
    explicit Listener(QObject *parent = nullptr);

    /// Gives a socket to the QHttpServer that this listener is bound to.
    void handOver(QTcpSocket *socket) { addPendingConnection(socket); }

signals:
    /// Emitted for each new client. The receiver takes ownership of the socket.
    void arrived(bridge::GuardedSocket *socket);

protected:
    void incomingConnection(qintptr descriptor) override;
};

} // namespace bridge
