#include "bridge/http/http_server.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/http/connection.h"
#include "bridge/http/exchange.h"
#include "bridge/http/gate.h"

#include <QTcpSocket>

using namespace Qt::StringLiterals;

namespace bridge {

HttpServer::HttpServer(SessionRegistry &sessions, const Logger &logger, QObject *parent)
    : QObject(parent)
    , m_logger(logger)
    , m_routes(sessions)
    , m_refusals(logger, u"refusals"_s, {})
{
}

Result<> HttpServer::listen(const ListenAddress &where)
{
    if (m_listening == where)
        return {};
    // The old listener goes first, as the two addresses may overlap.
    const std::optional<ListenAddress> old = m_listening;
    Result<> opened = openGates(where);
    if (!opened && !(old && openGates(*old)))
        close();
    return opened;
}

Result<> HttpServer::openGates(const ListenAddress &where)
{
    closeGates();
    QList<ListenAddress> wanted{where};
    if (where.alsoIpv6Loopback)
        wanted.append({QHostAddress::LocalHostIPv6, where.port});
    for (const ListenAddress &each : std::as_const(wanted)) {
        auto gate = std::make_unique<Gate>();
        if (gate->listen(each.address, each.port)) {
            connect(gate.get(), &Gate::arrived, this, &HttpServer::accept);
            m_gates.append(gate.release());
            m_routes.bind(m_gates.last());
        } else if (gate->serverError() == QAbstractSocket::AddressInUseError) {
            // On ::1 too: its holder would get the token of clients that say "localhost".
            return failure(ErrorCode::PortInUse,
                           trText("Port %1 is already in use on %2.")
                               .arg(QString::number(each.port), each.address.toString()));
        } else if (each == where) {
            return failure(
                ErrorCode::CannotListen,
                trText("Can't listen on %1: %2.").arg(each.authority(), gate->errorString()));
        }
    }
    m_listening = where;
    return {};
}

void HttpServer::closeGates()
{
    qDeleteAll(std::exchange(m_gates, {}));
    m_listening.reset();
}

void HttpServer::close()
{
    closeGates();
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

void HttpServer::abortAuthorizedRequests()
{
    for (Connection *connection : QList(m_connections)) {
        if (connection->isAuthorized())
            connection->abort();
    }
}

void HttpServer::accept(QTcpSocket *socket)
{
    if (!makeRoom()) {
        if (m_refusals.admit())
            m_logger.warn(u"connection refused"_s, {{u"reason"_s, u"connection_limit"_s}});
        delete socket;
        return;
    }
    auto *connection = new Connection(socket, m_access, m_logger, this);
    m_connections.append(connection);
    connect(connection, &Connection::requestReady, this,
            [this](Exchange *exchange, const QByteArray &body) {
                m_routes.dispatch(*m_gates.first(), *exchange, body);
            });
    connect(connection, &Connection::refused, this, &HttpServer::reportRefusal);
    connect(connection, &Connection::closed, this, [this, connection] {
        m_connections.removeOne(connection);
        if (m_connections.isEmpty())
            emit emptied();
    });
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
