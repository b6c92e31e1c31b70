#pragma once

#include "bridge/http/media_types.h"

namespace bridge {

class Exchange;
class Session;
class SessionRegistry;
struct ClientInput;

/// The parts of a request that Streamable HTTP gives a meaning. An absent header is empty.
struct McpRequest
{
    QByteArray accept;
    QByteArray contentType;
    QByteArray sessionId;
    QByteArray protocolVersion;
    QByteArray lastEventId;
    QByteArray body;
};

/// What each route does with a request that has passed the guard.
class Endpoints
{
public:
    explicit Endpoints(SessionRegistry &sessions)
        : m_sessions(sessions)
    {
    }

    void health(Exchange &exchange, const McpRequest &request);
    void post(Exchange &exchange, const McpRequest &request);
    void get(Exchange &exchange, const McpRequest &request);
    void remove(Exchange &exchange, const McpRequest &request);
    void otherMethod(Exchange &exchange, const McpRequest &request);

private:
    /// Returns the open session that the request names, if it was opened at the same path.
    Session *findSession(const Exchange &exchange, const McpRequest &request) const;
    /// Returns the open session that the request names. If there is none, it refuses the request
    /// and returns null.
    Session *requireSession(Exchange &exchange, const McpRequest &request);
    void openSession(Exchange &exchange, const ClientInput &input, ReplyForm form);

    SessionRegistry &m_sessions;
};

} // namespace bridge
