#pragma once

#include "bridge/http/endpoints.h"

#include <memory>

class QHttpServer;
class QHttpServerRequest;

namespace bridge {

class Gate;

/// Has QHttpServer parse and route each request that passed the gate. All that differs between
/// Qt versions stays in here.
class Routes
{
    Q_DISABLE_COPY_MOVE(Routes)

public:
    explicit Routes(SessionRegistry &sessions);
    ~Routes();

    /// `gate` must be listening. It becomes a child of the QHttpServer.
    void bind(Gate *gate);
    void dispatch(Gate &gate, Exchange &exchange, const QByteArray &body);

private:
    using Handler = void (Endpoints::*)(Exchange &, const McpRequest &);

    void call(Handler handler, const QHttpServerRequest &request);

    Endpoints m_endpoints;
    std::unique_ptr<QHttpServer> m_server;
    Exchange *m_current = nullptr;
};

} // namespace bridge
