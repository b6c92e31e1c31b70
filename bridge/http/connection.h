#pragma once

#include "bridge/http/body_reader.h"
#include "bridge/log/logger.h"

#include <QDeadlineTimer>
#include <QTimer>

class QTcpSocket;

namespace bridge {

class Access;
class Exchange;

/// One client socket at the gate. It checks each head before it stores a body, lets one whole
/// request through at a time, and deletes itself once closed.
class Connection : public QObject
{
    Q_OBJECT

public:
    using Clock = std::chrono::steady_clock;

    Connection(QTcpSocket *socket, const Access &access, Logger logger, QObject *parent);

    /// Goes on with a request that was waiting for the host to have a token.
    void advance();
    void abort();
    /// Closes as soon as the reply under way, if any, is out.
    void closeWhenDone();

    /// Since when it has had neither a whole head nor a reply under way.
    std::optional<Clock::time_point> idleSince() const;
    /// Whether it is serving a request that passed the token check.
    bool isAuthorized() const { return m_exchange && m_authorized; }

signals:
    void requestReady(bridge::Exchange *exchange, const QByteArray &body);
    void refused(bridge::Exchange *exchange, const bridge::Refusal &refusal);
    void closed();

private:
    enum class State { ReadingHead, AwaitingToken, ReadingBody, Replying, Lingering, Closed };

    void awaitHead();
    void readHead();
    void checkHead();
    void readBody();
    void holdPipelined();
    void linger();
    void dispatch(const QByteArray &body);
    void refuse(const Refusal &refusal);
    void onReplyEnded();
    void onWritten();

    QTcpSocket *m_socket;
    const Access &m_access;
    Logger m_logger;
    State m_state = State::ReadingHead;
    QByteArray m_input;
    HeadReader m_headReader;
    BodyReader m_bodyReader;
    Exchange *m_exchange = nullptr;
    bool m_authorized = false;
    bool m_inputAbandoned = false; ///< The client may still be sending what we won't read.
    Clock::time_point m_idleSince;
    QTimer m_patience;
    QDeadlineTimer m_lingerDeadline;
};

} // namespace bridge
