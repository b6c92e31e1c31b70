#pragma once

#include <QTcpServer>

namespace bridge {

/// A listener that keeps its sockets from QHttpServer, which is offered only what has been checked.
class Gate : public QTcpServer
{
    Q_OBJECT

public:
    explicit Gate(QObject *parent = nullptr);

    /// Hands a socket to the QHttpServer that this is bound to.
    void offer(QTcpSocket *socket) { addPendingConnection(socket); }

signals:
    /// The receiver takes the socket.
    void arrived(QTcpSocket *socket);

protected:
    void incomingConnection(qintptr descriptor) override;
};

} // namespace bridge
