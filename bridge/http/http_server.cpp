#include "bridge/http/http_server.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/http/connection.h"
#include "bridge/http/exchange.h"
#include "bridge/http/guarded_socket.h"
#include "bridge/http/listener.h"

using namespace Qt::StringLiterals;

namespace bridge {

HttpServer::HttpServer(SessionRegistry &sessions, const Logger &logger, QObject *parent)
    : QObject(parent)
    , m_logger(logger)
    , m_routes(sessions)
    , m_refusals(logger, u"refusals"_s, {})
{
}

HttpServer::~HttpServer()
{
    // QHttpServer deletes its sockets, so the connections must let go of them first.
    blockSignals(true);
    abortConnections();
}

Result<> HttpServer::listen(const ListenAddress &where)
{
    if (m_listening == where)
        return {};
    // The old listeners are closed first, because the old and new addresses may overlap.
    const std::optional<ListenAddress> old = m_listening;
    Result<> opened = openListeners(where);
    if (!opened && !(old && openListeners(*old)))
        close();
    return opened;
}

Result<> HttpServer::openListeners(const ListenAddress &where)
{
    closeListeners();
    QList<ListenAddress> wanted{where};
    if (where.alsoIpv6Loopback)
        wanted.append({QHostAddress::LocalHostIPv6, where.port});
    for (const ListenAddress &each : std::as_const(wanted)) {
        auto listener = std::make_unique<Listener>();
        if (listener->listen(each.address, each.port)) {
            connect(
                listener.get(), &Listener::arrived, this,
                [this, from = listener.get()](GuardedSocket *socket) { accept(*from, socket); });
            m_listeners.append(listener.release());
            m_routes.bind(m_listeners.last());
        } else if (listener->serverError() == QAbstractSocket::AddressInUseError) {
            // This is an error on ::1 too, because whoever listens there would get the token of
            // clients that connect to "localhost".
            return failure(ErrorCode::PortInUse,
                           trText("Port %1 is already in use on %2.")
                               .arg(QString::number(each.port), each.address.toString()));
        } else if (each == where) {
            return failure(
                ErrorCode::CannotListen,
                trText("Can't listen on %1: %2.").arg(each.authority(), listener->errorString()));
        }
    }
    m_listening = where;
    return {};
}

void HttpServer::closeListeners()
{
    qDeleteAll(std::exchange(m_listeners, {}));
    m_listening.reset();
}

void HttpServer::close()
{
    closeListeners();
    for (Connection *connection : QList(m_connections))
        connection->closeWhenDone();
}

void HttpServer::abortConnections()
{
    for (Connection *connection : QList(m_connections))
        connection->abort();
}

void HttpServer::setToken(const QByteArray &token)
{
    m_access.setToken(token);
    for (Connection *connection : QList(m_connections))
        connection->advance();
}

void HttpServer::setCaseToken(const QByteArray &caseName, const std::optional<QByteArray> &token)
{
    m_access.setCaseToken(caseName, token);
    for (Connection *connection : QList(m_connections))
        connection->advance();
}

void HttpServer::abortAuthorizedRequests(const QString &caseName)
{
    for (Connection *connection : QList(m_connections)) {
        if (connection->isAuthorizedBy(caseName))
            connection->abort();
    }
}

void HttpServer::accept(Listener &listener, GuardedSocket *socket)
{
    if (!makeRoom()) {
        if (m_refusals.admit())
            m_logger.warn(u"connection refused"_s, {{u"reason"_s, u"connection_limit"_s}});
        delete socket;
        return;
    }
    auto *connection = new Connection(socket, m_access, m_routes, m_logger, this);
    m_connections.append(connection);
    connect(connection, &Connection::refused, this, &HttpServer::reportRefusal);
    connect(connection, &Connection::tokenNeeded, this, &HttpServer::tokenNeeded);
    connect(connection, &Connection::closed, this, [this, connection] {
        m_connections.removeOne(connection);
        if (m_connections.isEmpty())
            emit emptied();
    });
    listener.handOver(socket);
}

bool HttpServer::makeRoom()
{
    if (m_connections.size() < limits::connections)
        return true;
    Connection *idlest = nullptr;
    for (Connection *connection : std::as_const(m_connections)) {
        if (connection->idleSince() && (!idlest || connection->idleSince() < idlest->idleSince()))
            idlest = connection;
    }
    if (idlest)
        idlest->abort();
    return idlest != nullptr;
}

void HttpServer::reportRefusal(const Exchange *exchange, const Refusal &refusal)
{
    if (!m_refusals.admit())
        return;
    const auto brief = [this](const QByteArray &text) {
        return m_logger.redacted(QString::fromLatin1(text)).left(200);
    };
    const RequestHead &head = exchange->head();
    const RefusalReport report{
        .at = QDateTime::currentDateTimeUtc(),
        .status = refusal.status,
        .cause = refusal.cause,
        .userAgent = brief(head.fields.value("user-agent"_ba)),
        .method = brief(head.method),
        .path = brief(head.path),
        .host = brief(head.fields.value("host"_ba)),
        .origin = brief(head.fields.value("origin"_ba)),
        .answersProbe =
            refusal.answersProbe || (refusal.status == 404 && head.path.contains("/.well-known/")),
        .tokenFault = m_access.diagnose(head)};
    exchange->logger().write(report.answersProbe ? LogLevel::Info : LogLevel::Warn,
                             u"request refused"_s,
                             {{u"status"_s, report.status},
                              {u"reason"_s, report.cause},
                              {u"method"_s, report.method},
                              {u"path"_s, report.path},
                              {u"user_agent"_s, report.userAgent}});
    emit refused(report);
}

} // namespace bridge
