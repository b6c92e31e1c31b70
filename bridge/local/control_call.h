#pragma once

#include "bridge/local_client/control_protocol.h"
#include "bridge/protocol/line_framer.h"

#include <QJsonObject>
#include <QObject>

class QLocalSocket;

namespace bridge {

/// One command from the command line, on its own connection. It deletes itself when the caller
/// hangs up.
class ControlCall : public QObject
{
    Q_OBJECT

public:
    ControlCall(QLocalSocket *socket, QObject *parent);

    const QJsonObject &request() const { return m_request; }
    QString command() const { return m_request[u"command"].toString(); }

    /// Sends one of a series of items before the result. It is dropped if the caller is far behind.
    void sendItem(const QJsonValue &item);
    void succeed(const QJsonValue &result = QJsonObject());
    void fail(const Error &error);
    void finish(const Result<QJsonValue> &result)
    {
        result ? succeed(*result) : fail(result.error());
    }
    /// Ends the call, and hands its socket to the caller. The socket then has no parent.
    QLocalSocket *takeSocket();

signals:
    void received();

private:
    void read();
    void send(QJsonObject line);

    QLocalSocket *m_socket;
    LineFramer m_framer;
    QJsonObject m_request;
};

} // namespace bridge
