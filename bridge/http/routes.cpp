#include "bridge/http/routes.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/http/access.h"
#include "bridge/http/exchange.h"
#include "bridge/http/guarded_socket.h"
#include "bridge/http/listener.h"

#include <QHttpServer>
#include <QLoggingCategory>
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
#include <QHttpServerConfiguration>
#endif

#include <mutex>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
using Responder = QHttpServerResponder &;
#else
using Responder = QHttpServerResponder &&;
#endif

/// Turns off QHttpServer's debug log, which prints every header, including the token. Only a filter
/// can do that regardless of QT_LOGGING_RULES. The warnings are turned off too, because Qt 6.8
/// warns of each stream that ends without a last chunk of data.
void silenceQtHttpServer()
{
    static QLoggingCategory::CategoryFilter usualFilter = nullptr;
    usualFilter = QLoggingCategory::installFilter(nullptr);
    QLoggingCategory::installFilter([](QLoggingCategory *category) {
        usualFilter(category);
        if (QByteArrayView(category->categoryName()).startsWith("qt.httpserver")) {
            for (const QtMsgType type : {QtDebugMsg, QtInfoMsg, QtWarningMsg})
                category->setEnabled(type, false);
        }
    });
}

/// Newer versions of QHttpServer have limits of their own, which are lower than the guard's.
void raiseQtLimits([[maybe_unused]] QHttpServer &server)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
    QHttpServerConfiguration configuration = server.configuration();
    configuration.setKeepAliveTimeout(limits::headTime);
#if QT_VERSION >= QT_VERSION_CHECK(6, 11, 0)
    configuration.setMaximumBodySize(limits::largestRequest);
#endif
    server.setConfiguration(configuration);
#endif
}

} // namespace

Routes::Routes(SessionRegistry &sessions)
    : m_endpoints(sessions)
    , m_server(std::make_unique<QHttpServer>())
{
    static std::once_flag silenced;
    std::call_once(silenced, silenceQtHttpServer);
    raiseQtLimits(*m_server);

    const auto to = [this](Handler handler) {
        return [this, handler](const QHttpServerRequest &request, Responder responder) {
            call(handler, request, std::move(responder));
        };
    };
    // MCP's path is a setting that can change, and a route can't be removed. So these routes take
    // any path, and the guard refuses the wrong ones.
    const QString anyPath = u".*"_s;
    using Method = QHttpServerRequest::Method;
    m_server->route(u"/healthz"_s, Method::Get, to(&Endpoints::health));
    m_server->route(anyPath, Method::Post, to(&Endpoints::post));
    m_server->route(anyPath, Method::Get, to(&Endpoints::get));
    m_server->route(anyPath, Method::Delete, to(&Endpoints::remove));
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    m_server->setMissingHandler(m_server.get(), to(&Endpoints::otherMethod));
#else
    m_server->setMissingHandler(to(&Endpoints::otherMethod));
#endif
}

Routes::~Routes() = default;

void Routes::bind(Listener *listener)
{
    m_server->bind(listener);
}

void Routes::dispatch(GuardedSocket &socket, Exchange &exchange)
{
    m_dispatched = &exchange;
    socket.releaseRequest();
    if (std::exchange(m_dispatched, nullptr)) {
        // QHttpServer called no route, so its parser may be in the middle of the request.
        exchange.closeAfterReply();
        exchange.refuse(refuse::internal());
    }
}

void Routes::call(Handler handler, const QHttpServerRequest &request,
                  QHttpServerResponder &&responder)
{
    if (!m_dispatched)
        return;
    Exchange &exchange = *std::exchange(m_dispatched, nullptr);
    exchange.setResponder(std::move(responder));
    // The guard lets a health check through without a token. If QHttpServer parses an unusual
    // target as another path, that request must not reach an endpoint that needs the token.
    if (Access::isHealthCheck(exchange.head()) && handler != &Endpoints::health)
        return exchange.refuse(refuse::notFound());

    try {
        (m_endpoints.*handler)(exchange,
                               {.accept = request.value("accept"_ba),
                                .contentType = request.value("content-type"_ba),
                                .sessionId = request.value("mcp-session-id"_ba),
                                .protocolVersion = request.value("mcp-protocol-version"_ba),
                                .lastEventId = request.value("last-event-id"_ba),
                                .body = request.body()});
    } catch (const std::exception &error) {
        exchange.logger().error(u"request failed"_s,
                                {{u"error"_s, QString::fromLatin1(error.what())}});
        if (!exchange.hasBegun())
            exchange.refuse(refuse::internal());
    }
}

} // namespace bridge
