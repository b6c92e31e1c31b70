#include "bridge/service/bridge_service.h"

#include "bridge/http/http_server.h"
#include "bridge/instance/instance.h"
#include "bridge/local/connector_link.h"
#include "bridge/process/os.h"
#include "bridge/registry/session_registry.h"
#include "bridge/workspace/workspace.h"

#include <QLocalSocket>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

/// Holds everything that lives on the bridge's thread.
class BridgeService::Relay : public QObject
{
public:
    Relay(const Logger &logger, BridgeService *service)
        : sessions(logger, scheduler,
                   [](const QString &keeperPath) { return makeChildProcess(keeperPath); })
        , http(sessions, logger)
        , m_service(service)
        , m_logger(logger)
    {
        connect(&sessions, &SessionRegistry::emptied, this, &Relay::checkStopped);
        connect(&http, &HttpServer::emptied, this, &Relay::checkStopped);
        m_lastReplies.setSingleShot(true);
        m_lastReplies.callOnTimeout(&http, &HttpServer::abortConnections);

        connect(&http, &HttpServer::refused, service, &BridgeService::refused);
        connect(&http, &HttpServer::tokenNeeded, service, &BridgeService::tokenNeeded);
        connect(&sessions, &SessionRegistry::limitReached, this, &Relay::reportLimit);
        connect(&sessions, &SessionRegistry::startRecordChanged, service,
                &BridgeService::startRecordChanged);
        connect(&sessions, &SessionRegistry::changed, this, [this] {
            if (!m_nextSnapshot.isActive())
                m_nextSnapshot.start(150ms);
        });
        m_nextSnapshot.setSingleShot(true);
        m_nextSnapshot.callOnTimeout(this, &Relay::publish);
    }

    Result<> start(const BridgeConfig &config)
    {
        m_stopping = false;
        m_lastReplies.stop();
        sessions.setConfig(config.sessions);
        http.setConfig(config.access);
        m_maxMessageBytes = config.maxConnectorMessageBytes;
        return http.listen(config.listen);
    }

    void stop(bool force)
    {
        http.close();

        sessions.endAll(EndReason::Shutdown, force);
        m_stopping = true;
        m_lastReplies.start(force ? 100ms : 2s);
        checkStopped();
    }

    void adoptConnector(QLocalSocket *socket, const link::Greeting &greeting)
    {
        auto *link =
            new ConnectorLink(socket, greeting, sessions, m_maxMessageBytes, m_logger, &m_links);
        link->welcome();
    }

    EventLoopScheduler scheduler;
    SessionRegistry sessions;
    HttpServer http;

private:
    /// The HTTP server reports its own refusals, so this reports only those of connectors.
    void reportLimit(Transport transport)
    {
        if (transport == Transport::Stdio)
            emit http.refused({.at = QDateTime::currentDateTimeUtc(),
                               .cause = u"session_limit"_s,
                               .userAgent = u"rea-bridge connect"_s});
    }

    void publish()
    {
        QMetaObject::invokeMethod(
            m_service,
            [service = m_service, all = sessions.snapshot()] {
                emit service->sessionsChanged(all);
            },
            Qt::QueuedConnection);
    }

    void checkStopped()
    {
        if (m_stopping && sessions.liveCount() == 0 && !http.hasConnections()) {
            m_stopping = false;
            QMetaObject::invokeMethod(m_service, &BridgeService::stopped, Qt::QueuedConnection);
        }
    }

    BridgeService *m_service;
    Logger m_logger;

    qint64 m_maxMessageBytes = limits::largestRequest;
    QTimer m_nextSnapshot;
    QTimer m_lastReplies; ///< How long clients get to read the errors that tell of a shutdown.
    bool m_stopping = false;
    /// The parent of the connectors' links. It is declared last so that it is destroyed first: a
    /// link closes its session as it goes, and that uses the members above.
    QObject m_links;
};

template <typename Job>
void BridgeService::post(Job job)
{
    QMetaObject::invokeMethod(&m_inbox, std::move(job), Qt::QueuedConnection);
}

template <typename T>
QFuture<T> BridgeService::askLater(QObject *context,
                                   std::function<void(std::function<void(const T &)>)> job)
{
    using Finish = std::function<void(const T &)>;
    return futureOf<T>([&](const Finish &finish) {
        // The promise is shared and then taken out on the owner's thread, so that the bridge's
        // thread neither runs nor destroys its continuations.
        const auto answer = [this, guard = QPointer(context),
                             held = std::make_shared<Finish>(finish)](const T &value) {
            const auto deliver = [guard, held, value] {
                if (const Finish taken = std::exchange(*held, {}); guard)
                    taken(value);
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        };
        post([job, answer] { job(answer); });
    });
}

template <typename T>
QFuture<T> BridgeService::ask(QObject *context, std::function<T()> job)
{
    return askLater<T>(context, [job = std::move(job)](const auto &answer) { answer(job()); });
}

BridgeService::BridgeService(Log &log, QObject *parent)
    : QObject(parent)
{
    m_thread.setObjectName(u"bridge"_s);
    m_inbox.moveToThread(&m_thread);
    m_thread.start();
    post([this, &log] {
        os::useEnglishMessages();
        m_relay = new Relay(Logger(log), this);
    });
}

BridgeService::~BridgeService()
{
    post([this] {
        m_relay->http.abortConnections();
        delete m_relay;
        m_thread.quit();
    });
    m_thread.wait();
}

Task<> BridgeService::start(const BridgeConfig &config, QObject *context)
{
    return ask<Result<>>(context, [this, config] { return m_relay->start(config); });
}

void BridgeService::stop(bool force)
{
    post([this, force] { m_relay->stop(force); });
}

void BridgeService::setStopCause(const Text &cause)
{
    post([this, cause] { m_relay->sessions.setStopCause(cause); });
}

void BridgeService::setToken(const QString &token, OldStreams oldStreams)
{
    post([this, token, oldStreams] {
        if (oldStreams == OldStreams::Close)
            m_relay->http.abortAuthorizedRequests({});
        m_relay->http.setToken(token.toUtf8());
    });
}

void BridgeService::setCaseToken(const QString &caseName, const std::optional<QString> &token)
{
    post([this, caseName, token] {
        m_relay->http.abortAuthorizedRequests(caseName);
        m_relay->http.setCaseToken(caseName.toLatin1(),
                                   token ? std::optional(token->toUtf8()) : std::nullopt);
    });
}

void BridgeService::adoptConnector(QLocalSocket *socket, const link::Greeting &greeting)
{
    socket->moveToThread(&m_thread);
    post([this, socket, greeting] { m_relay->adoptConnector(socket, greeting); });
}

QFuture<QList<SessionInfo>> BridgeService::sessions(QObject *context)
{
    return ask<QList<SessionInfo>>(context, [this] { return m_relay->sessions.snapshot(); });
}

void BridgeService::addHistory(const QList<SessionInfo> &ended)
{
    post([this, ended] { m_relay->sessions.addHistory(ended); });
}

Task<> BridgeService::resetCase(const QString &name, QObject *context)
{
    return askLater<Result<>>(context, [this, name](const auto &answer) {
        if (Workspace *workspace = m_relay->sessions.workspaceOf(name))
            workspace->reset(m_relay, [answer] { answer({}); });
        else
            answer({});
    });
}

QFuture<QList<SessionInfo>> BridgeService::reload(QObject *context)
{
    return askLater<QList<SessionInfo>>(context, [this](const auto &answer) {
        // The answer waits briefly, because a server that fails to reload says so at once. A busy
        // one says so later, and its session is marked then.
        const bool hasAskedAny = m_relay->sessions.reloadAll();
        QTimer::singleShot(hasAskedAny ? 400ms : 0ms, m_relay, [this, answer] {
            QList<SessionInfo> concerned = m_relay->sessions.snapshot();
            concerned.removeIf([](const SessionInfo &session) {
                return session.end || session.reload == Reload::NotAsked;
            });
            answer(concerned);
        });
    });
}

Task<QByteArray> BridgeService::askServer(const QString &id, const QString &method,
                                          const QJsonObject &params, QObject *context)
{
    return askLater<Result<QByteArray>>(context, [=, this](const auto &answer) {
        if (const Result<SessionRow *> session = m_relay->sessions.findByPrefix(id))
            (*session)->ask(method, params, answer);
        else
            answer(failure(session.error()));
    });
}

Task<SessionDetail> BridgeService::sessionDetail(const QString &id, QObject *context)
{
    return ask<Result<SessionDetail>>(context, [this, id] { return m_relay->sessions.detail(id); });
}

Task<SessionInfo> BridgeService::endSession(const QString &id, bool force, QObject *context)
{
    return actOn(id, context, [force](SessionRow &session) {
        Instance *rea = session.instance();
        session.end(EndReason::EndedByUser);
        if (force && rea && rea->isStopping()) // Otherwise other chats are using it.
            rea->process().child().kill();
        return Result<>();
    });
}

Task<SessionInfo> BridgeService::stopRea(const QString &id, bool force, QObject *context,
                                         EndReason reason, const Text &detail)
{
    return actOn(id, context, [=](const SessionRow &session) {
        Instance *rea = session.instance();
        return session.stopRea(reason, detail).map([=] {
            if (force && rea)
                rea->process().child().kill();
        });
    });
}

Task<SessionInfo> BridgeService::restartSession(const QString &id, QObject *context)
{
    return actOn(id, context, [](SessionRow &session) -> Result<> {
        if (const SessionInfo info = session.info();
            info.transport != Transport::Stdio && info.state != SessionState::Parked)
            return failure(ErrorCode::Unsupported,
                           trText("Only a connector's session can be restarted. End this one, and "
                                  "reconnect its client."));
        session.end(EndReason::Restarted);
        return {};
    });
}

Task<SessionInfo> BridgeService::cancelCall(const QString &id, std::optional<quint64> call,
                                            QObject *context)
{
    return actOn(id, context, [call](SessionRow &session) {
        return session.cancel(call) > 0
                   ? Result<>()
                   : failure(ErrorCode::NotFound, trText("No such call is running."));
    });
}

Task<SessionInfo> BridgeService::keepAlive(const QString &id, bool kept, QObject *context)
{
    return actOn(id, context, [this, kept](SessionRow &session) -> Result<> {
        if (session.activity().state == SessionState::Stopping)
            return failure(ErrorCode::WrongState, trText("That session is already stopping."));
        m_relay->sessions.setKeptAlive(session, kept);
        return {};
    });
}

Task<SessionInfo> BridgeService::pauseSession(const QString &id, bool isPaused, QObject *context)
{
    return actOn(id, context, [this, isPaused](SessionRow &session) {
        m_relay->sessions.setPaused(session, isPaused);
        return Result<>();
    });
}

Task<> BridgeService::pauseAll(bool isPaused, QObject *context)
{
    return ask<Result<>>(context, [this, isPaused] {
        m_relay->sessions.setAllPaused(isPaused);
        return Result<>();
    });
}

Task<Approval> BridgeService::answerApproval(const QString &id, Approval::Answer answer,
                                             QObject *context)
{
    return ask<Result<Approval>>(
        context, [this, id, answer] { return m_relay->sessions.answer(id, answer); });
}

void BridgeService::setNearMemoryLimit(const QString &id, const Text &warning)
{
    post([this, id, warning] {
        const Result<SessionRow *> session = m_relay->sessions.findByPrefix(id);
        if (Instance *rea = session ? (*session)->instance() : nullptr)
            rea->setNearMemoryLimit(warning);
    });
}

void BridgeService::endSessionFor(const QString &id, EndReason reason, const Text &detail)
{
    post([this, id, reason, detail] {
        if (const Result<SessionRow *> session = m_relay->sessions.findByPrefix(id))
            (*session)->end(reason, detail);
    });
}

Task<SessionInfo> BridgeService::actOn(const QString &id, QObject *context,
                                       std::function<Result<>(SessionRow &)> action)
{
    return ask<Result<SessionInfo>>(context, [this, id, action = std::move(action)] {
        return m_relay->sessions.findByPrefix(id).and_then([&](SessionRow *session) {
            return action(*session).map([session] { return session->info(); });
        });
    });
}

} // namespace bridge
