#include "bridge/http/endpoints.h"

#include "bridge/http/exchange.h"
#include "bridge/http/sinks.h"
#include "bridge/protocol/envelope.h"
#include "bridge/protocol/revisions.h"
#include "bridge/registry/session_registry.h"
#include "bridge/session/session.h"

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

bool fitsProtocol(const McpRequest &request, const Session &session)
{
    const QString version = QString::fromLatin1(request.protocolVersion);
    return version.isEmpty() || revisions::isKnown(version) || version == session.protocolVersion();
}

std::optional<Refusal> checkAgainstSession(const McpRequest &request, const ClientInput &input,
                                           const Session &session)
{
    if (input.hasInitialize())
        return refuse::notMcp(u"this session is already initialized"_s);
    if (session.calls().hasIdInFlight(input.messages))
        return refuse::notMcp(u"a request with this id is already in flight"_s);
    if (!fitsProtocol(request, session))
        return refuse::protocolVersion();
    if (const std::optional<QString> exceededLimit = session.calls().exceededLimit(input.messages))
        return refuse::overloaded(*exceededLimit);
    return std::nullopt;
}

} // namespace

void Endpoints::health(Exchange &exchange, const McpRequest & /*request*/)
{
    exchange.reply(
        200, {R"({"status":"ok","sessions":)" + QByteArray::number(m_sessions.liveCount()) + '}'});
}

void Endpoints::post(Exchange &exchange, const McpRequest &request)
{
    const ClientInput input = readClientInput(request.body);
    if (input.json != JsonVerdict::Valid)
        return exchange.refuse(input.json == JsonVerdict::TooDeep ? refuse::tooDeep()
                                                                  : refuse::notJson());

    if (request.sessionId.isEmpty() && input.messages.value(0).isDiscovery())
        return exchange.refuse(refuse::probe());

    const bool opens = input.hasInitialize() && !findSession(exchange, request);
    Session *session = opens ? nullptr : requireSession(exchange, request);
    if (!opens && !session)
        return;

    const std::optional<ReplyForm> form = replyFormFor(request.accept);
    if (!form)
        return exchange.refuse(refuse::notAcceptable());
    if (!isJsonType(request.contentType))
        return exchange.refuse(refuse::mediaType());
    if (!input.flaw.isEmpty())
        return exchange.refuse(refuse::notMcp(input.flaw));
    if (!session)
        return openSession(exchange, input, *form);
    if (const std::optional<Refusal> refusal = checkAgainstSession(request, input, *session))
        return exchange.refuse(*refusal);

    if (input.hasRequests()) {
        session->calls().submit(input.messages, makeSink(&exchange, *form, input.isBatch));
    } else {
        session->calls().submit(input.messages, nullptr);
        exchange.reply(202);
    }
}

void Endpoints::get(Exchange &exchange, const McpRequest &request)
{
    Session *session = requireSession(exchange, request);
    if (!session)
        return;
    if (!allowsEventStream(request.accept))
        return exchange.refuse(refuse::notAcceptable());
    if (!fitsProtocol(request, *session))
        return exchange.refuse(refuse::protocolVersion());

    StreamSink *sink = makeSink(&exchange, ReplyForm::EventStream);
    if (request.lastEventId.isEmpty())
        session->calls().streams().openStanding(sink);
    else if (!session->calls().streams().resume(request.lastEventId, sink))
        exchange.reply(204);
}

void Endpoints::remove(Exchange &exchange, const McpRequest &request)
{
    Session *session = requireSession(exchange, request);
    if (!session)
        return;
    if (!fitsProtocol(request, *session))
        return exchange.refuse(refuse::protocolVersion());
    session->close(exchange.logger().fields());
    exchange.reply(200);
}

void Endpoints::otherMethod(Exchange &exchange, const McpRequest &request)
{
    if (requireSession(exchange, request))
        exchange.refuse(refuse::method());
}

Session *Endpoints::findSession(const Exchange &exchange, const McpRequest &request) const
{
    Session *session = m_sessions.findOpen(QString::fromLatin1(request.sessionId));
    return session && session->caseName() == exchange.caseName() ? session : nullptr;
}

Session *Endpoints::requireSession(Exchange &exchange, const McpRequest &request)
{
    Session *session = findSession(exchange, request);
    if (!session) {
        exchange.refuse(request.sessionId.isEmpty() ? refuse::noSession()
                                                    : refuse::unknownSession());
        return nullptr;
    }
    exchange.setLogFields(session->logger().fields());
    session->touch();
    return session;
}

/// Delays the reply until REA has answered `initialize`, because only then do we know whether there
/// is a session whose id belongs in the reply's head.
void Endpoints::openSession(Exchange &exchange, const ClientInput &input, ReplyForm form)
{
    const LaunchRequest launch{.caseName = exchange.caseName()};
    Session *session = m_sessions.open(Transport::Http, launch);
    const auto closeIfLost =
        QObject::connect(&exchange, &Exchange::lost, session, [session] { session->close(); });
    // A session in a case may be refused a REA, or fail to start one, long after this reply.
    const auto refuseOpening = [&exchange](const Refusal &refusal) {
        if (!exchange.hasBegun())
            exchange.refuse(refusal);
    };
    QObject::connect(session, &Session::refused, &exchange,
                     [refuseOpening](const SessionRefusal &refusal) {
                         refuseOpening(refuse::sessionLimit(refusal.cause.english()));
                     });
    QObject::connect(session, &Session::admitted, &exchange,
                     [&exchange, session] { exchange.setLogFields(session->logger().fields()); });
    QObject::connect(session, &Session::startFailed, &exchange, [refuseOpening](const Text &why) {
        refuseOpening(refuse::couldNotStart(why.english()));
    });
    QObject::connect(
        session, &Session::answered, &exchange,
        [&exchange, session, closeIfLost, form, isBatch = input.isBatch](const QByteArray &answer) {
            QObject::disconnect(closeIfLost);
            if (session->isOpen())
                exchange.addHeader("mcp-session-id"_ba, session->id().toLatin1());
            // The client can resume this stream like any other.
            StreamRouter &streams = session->calls().streams();
            streams.sendReply(streams.openForReplies(makeSink(&exchange, form, isBatch), 1),
                              answer);
        });
    const Message &initialize = input.messages.first();
    if (launch.caseName.isEmpty())
        return session->start(initialize, exchange.logger().fields());
    // A REA that was started for the handshake could take the slot of the one that is parked.
    m_sessions.startLazily(*session, initialize, exchange.logger().fields());
    if (session->isOpen())
        session->submitHandshake(initialize);
}

} // namespace bridge
