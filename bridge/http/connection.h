#pragma once

#include "bridge/http/body_scanner.h"
#include "bridge/log/logger.h"
#include "bridge/model/idle_timer.h"

#include <QDeadlineTimer>

namespace bridge {

class Access;
class Exchange;
class GuardedSocket;
class Routes;

/// The guard of one client's socket. It checks each head before a body is stored, and releases one
/// whole request at a time to QHttpServer. It deletes itself once the socket has closed.
class Connection : public QObject
{
    Q_OBJECT

public:
    using Clock = std::chrono::steady_clock;

    Connection(GuardedSocket *socket, const Access &access, Routes &routes, Logger logger,
               QObject *parent);

    /// Processes as much of the input as it can. Call it also when the host gets its token, because
    /// a request may be waiting for that.
    void advance();
    void abort();
    /// Closes as soon as the reply under way, if any, has been sent.
    void closeWhenDone();

    /// Returns when the connection became idle, or nothing while it is handling a request whose
    /// head has arrived.
    std::optional<Clock::time_point> idleSince() const;
    /// Whether it is serving a request that came with this case's token, or with the main token if
    /// the name is empty.
    bool isAuthorizedBy(const QString &caseName) const
    {
        return m_exchange && m_authorized && m_caseOfToken == caseName;
    }

signals:
    void refused(bridge::Exchange *exchange, const bridge::Refusal &refusal);
    /// Emitted when a request waits for the host's token, or for that of this case.
    void tokenNeeded(const QString &caseName);
    void closed();

private:
    enum class State { ReadingHead, CheckingHead, ReadingBody, Replying, Draining, Closed };

    void awaitHead();
    void readHead();
    void checkHead();
    void serveHealthCheck();
    void acceptBody();
    void readBody();
    void dispatch();
    void refuse(const Refusal &refusal);
    void withholdRequest();
    void limitPipelinedInput();
    void onReplyEnded();
    void onWritten();
    void drain();

    GuardedSocket *m_socket; ///< QHttpServer deletes it some time after it has closed.
    const Access &m_access;
    Routes &m_routes;
    Logger m_logger;
    State m_state = State::ReadingHead;
    HeadReader m_headReader;
    BodyScanner m_bodyScanner;
    Exchange *m_exchange = nullptr;
    bool m_authorized = false;
    QString m_caseOfToken;
    bool m_discardsInput = false; ///< The client may still be sending bytes that we won't serve.
    Clock::time_point m_idleSince;
    EventLoopScheduler m_scheduler;
    IdleTimer m_timeout{m_scheduler, [this] { abort(); }};
    QDeadlineTimer m_drainDeadline;
};

} // namespace bridge
