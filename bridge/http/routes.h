#pragma once

#include "bridge/http/endpoints.h"

#include <memory>

class QHttpServer;
class QHttpServerRequest;
class QHttpServerResponder;

namespace bridge {

class GuardedSocket;
class Listener;

/// Owns the QHttpServer, which parses each request that the guard releases and calls its endpoint.
class Routes
{
    Q_DISABLE_COPY_MOVE(Routes)

public:
    explicit Routes(SessionRegistry &sessions);
    ~Routes();

    /// `listener` must be listening. It becomes a child of the QHttpServer.
    void bind(Listener *listener);
    /// Releases the socket's current request to QHttpServer. Its endpoint answers into `exchange`.
    void dispatch(GuardedSocket &socket, Exchange &exchange);
    /// Answers a health check that QHttpServer must not read.
    void answerHealthCheck(Exchange &exchange) { m_endpoints.health(exchange, {}); }

private:
    using Handler = void (Endpoints::*)(Exchange &, const McpRequest &);

    void call(Handler handler, const QHttpServerRequest &request, QHttpServerResponder &&responder);

    Endpoints m_endpoints;
    std::unique_ptr<QHttpServer> m_server;
    Exchange *m_dispatched = nullptr; ///< Set from dispatch() until QHttpServer calls a route.
};

} // namespace bridge
