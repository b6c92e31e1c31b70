#pragma once

#include "bridge/base/result.h"
#include "bridge/http/access.h"
#include "bridge/http/routes.h"
#include "bridge/log/flood_guard.h"
#include "bridge/protocol/listen_address.h"

namespace bridge {

class Connection;
class GuardedSocket;

/// The HTTP side of the bridge: its listeners and their connections.
class HttpServer : public QObject
{
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(HttpServer)
    DECLARE_TR_TEXT(bridge::HttpServer)

public:
    HttpServer(SessionRegistry &sessions, const Logger &logger, QObject *parent = nullptr);
    ~HttpServer() override;

    /// Listens on `where`, and keeps the open connections. If it can't listen on the new address,
    /// it goes back to the old one.
    Result<> listen(const ListenAddress &where);
    /// Stops listening, and closes each connection once its reply is out.
    void close();
    void abortConnections();
    bool hasConnections() const { return !m_connections.isEmpty(); }

    void setConfig(AccessConfig config) { m_access.setConfig(std::move(config)); }
    /// Sets the token. Requests that need one wait until this is first called.
    void setToken(const QByteArray &token);
    /// An empty token says that the case has one which isn't known yet.
    void setCaseToken(const QByteArray &caseName, const std::optional<QByteArray> &token);
    /// Aborts the requests that came with this case's token, or with the main token if the name is
    /// empty.
    void abortAuthorizedRequests(const QString &caseName);

signals:
    /// Emitted when the last connection has closed.
    void emptied();
    /// Emitted for each refusal that is logged. The log's rate limit therefore applies to this
    /// signal too.
    void refused(const bridge::RefusalReport &report);
    void tokenNeeded(const QString &caseName);

private:
    Result<> openListeners(const ListenAddress &where);
    void closeListeners();
    void accept(Listener &listener, GuardedSocket *socket);
    /// At the limit on connections, closes the longest idle one. Returns false if none is idle.
    bool makeRoom();
    void reportRefusal(const Exchange *exchange, const Refusal &refusal);

    Logger m_logger;
    Access m_access;
    Routes m_routes;
    FloodGuard m_refusals;
    std::optional<ListenAddress> m_listening;
    QList<Listener *> m_listeners;
    QList<Connection *> m_connections;
};

} // namespace bridge
