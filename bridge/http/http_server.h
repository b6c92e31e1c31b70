#pragma once

#include "bridge/base/result.h"
#include "bridge/http/access.h"
#include "bridge/http/listen_address.h"
#include "bridge/http/routes.h"
#include "bridge/log/flood_guard.h"

class QTcpSocket;

namespace bridge {

class Connection;

/// The HTTP side of the bridge: its listeners and their connections.
class HttpServer : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::HttpServer)

public:
    HttpServer(SessionRegistry &sessions, const Logger &logger, QObject *parent = nullptr);

    /// Open connections stay. If the new address can't be had, the old one stays too.
    Result<> listen(const ListenAddress &where);
    /// Stops listening, and closes each connection once its reply is out.
    void close();
    void abortConnections();
    bool hasConnections() const { return !m_connections.isEmpty(); }

    void setPolicy(AccessPolicy policy) { m_access.setPolicy(std::move(policy)); }
    /// Until the first call, requests wait.
    void setToken(const QByteArray &token);
    void abortAuthorizedRequests();

signals:
    void emptied();
    /// Rationed like the log.
    void refused(const bridge::RefusalReport &report);

private:
    Result<> openGates(const ListenAddress &where);
    void closeGates();
    void accept(QTcpSocket *socket);
    bool makeRoom();
    void reportRefusal(const Exchange *exchange, const Refusal &refusal);

    Logger m_logger;
    Access m_access;
    Routes m_routes;
    FloodGuard m_refusals;
    std::optional<ListenAddress> m_listening;
    QList<Gate *> m_gates;
    QList<Connection *> m_connections;
};

} // namespace bridge
