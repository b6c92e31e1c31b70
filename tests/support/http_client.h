#pragma once

#include "support/basics.h"

#include <QMap>
#include <QTcpSocket>

#include <memory>

/// By lower-case name. An empty value leaves a usual header out.
using Headers = QMap<QByteArray, QByteArray>;

/// One connection, spoken to byte by byte. Each reading call waits for what it needs.
class HttpClient
{
public:
    struct Event
    {
        QByteArray id;
        QByteArray data;
        bool isComment = false;
    };

    explicit HttpClient(quint16 port, const QHostAddress &address = QHostAddress::LocalHost);

    void send(const QByteArray &bytes);
    void drop() { m_socket->abort(); }
    QTcpSocket &socket() { return *m_socket; }
    bool isClosed() const { return m_socket->state() == QAbstractSocket::UnconnectedState; }

    int status();
    QByteArray header(const QByteArray &name);
    QByteArray body();
    QJsonValue json() { return parseJson(body()); }
    /// Status and JSON-RPC code, as in "400 -32600".
    QString refusal();
    /// Says that the response answers HEAD, and so has no body whatever its length says.
    void expectNoBody() { m_bodyEnded = true; }
    /// Goes on to the next response on this connection.
    void nextResponse();

    /// Nothing at the end of the stream.
    std::optional<Event> nextEvent();
    /// Skips events without a message. Undefined at the end of the stream.
    QJsonValue nextMessage();
    QList<QJsonValue> messages();
    const QByteArray &lastEventId() const { return m_lastEventId; }

private:
    bool fill();
    QByteArray take(qsizetype size);
    QByteArray takeLine();
    void readHead();
    bool readMoreBody();

    std::unique_ptr<QTcpSocket> m_socket;
    QByteArray m_input;
    int m_status = 0;
    Headers m_headers;
    QByteArray m_body;
    bool m_bodyEnded = false;
    QByteArray m_lastEventId;
};
