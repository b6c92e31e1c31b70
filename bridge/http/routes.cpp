#include "bridge/http/routes.h"

#include "bridge/http/access.h"
#include "bridge/http/exchange.h"
#include "bridge/http/gate.h"

#include <QHttpServer>
#include <QTcpSocket>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
using Responder = QHttpServerResponder &;
#else
using Responder = QHttpServerResponder &&;
#endif

/// One whole request, posing as the socket that QHttpServer insists on. Given the real one, it
/// would store any body before asking us, and dispatch a pipelined request out of turn.
class CheckedRequest : public QTcpSocket
{
    Q_DISABLE_COPY_MOVE(CheckedRequest)

public:
    CheckedRequest(QByteArray bytes, QObject *parent)
        : QTcpSocket(parent)
        , m_bytes(std::move(bytes))
    {
        setOpenMode(ReadWrite);
        setSocketState(ConnectedState);
    }

    ~CheckedRequest() override = default;

    /// Lets QHttpServer read it, and then hangs up, upon which QHttpServer deletes it.
    void play()
    {
        emit readyRead();
        setSocketState(UnconnectedState);
        emit disconnected();
    }

    qint64 bytesAvailable() const override { return m_bytes.size() + QTcpSocket::bytesAvailable(); }
    void disconnectFromHost() override {}

protected:
    qint64 readData(char *data, qint64 maxSize) override
    {
        const qint64 size = std::min<qint64>(maxSize, m_bytes.size());
        std::copy_n(m_bytes.constData(), size, data);
        m_bytes.remove(0, size);
        return size;
    }

    qint64 writeData(const char * /*data*/, qint64 size) override { return size; }

private:
    QByteArray m_bytes;
};

/// Only the fields that the endpoints read go on. So Qt's debug log, which prints whole requests,
/// never sees a credential.
QByteArray spell(const RequestHead &head, const QByteArray &body)
{
    QByteArray text =
        head.method + (Access::isHealthCheck(head) ? " /healthz" : " /mcp") + " HTTP/1.1\r\n";
    for (const QByteArray &name : {"accept"_ba, "content-type"_ba, "mcp-session-id"_ba,
                                   "mcp-protocol-version"_ba, "last-event-id"_ba}) {
        if (const QByteArray value = head.fields.value(name); !value.isEmpty())
            text += name + ": " + value + "\r\n";
    }
    return text + "content-length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

} // namespace

Routes::Routes(SessionRegistry &sessions)
    : m_endpoints(sessions)
    , m_server(std::make_unique<QHttpServer>())
{
    // Replies stream through the Exchange, as Qt 6.4's responder can't, so it goes unused.
    const auto to = [this](Handler handler) {
        return [this, handler](const QHttpServerRequest &request, Responder /*responder*/) {
            call(handler, request);
        };
    };
    using Method = QHttpServerRequest::Method;
    m_server->route(u"/healthz"_s, Method::Get, to(&Endpoints::health));
    m_server->route(u"/mcp"_s, Method::Post, to(&Endpoints::post));
    m_server->route(u"/mcp"_s, Method::Get, to(&Endpoints::get));
    m_server->route(u"/mcp"_s, Method::Delete, to(&Endpoints::remove));
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    m_server->setMissingHandler(m_server.get(), to(&Endpoints::otherMethod));
#else
    m_server->setMissingHandler(to(&Endpoints::otherMethod));
#endif
}

Routes::~Routes() = default;

void Routes::bind(Gate *gate)
{
    m_server->bind(gate);
}

void Routes::dispatch(Gate &gate, Exchange &exchange, const QByteArray &body)
{
    m_current = &exchange;
    auto *request = new CheckedRequest(spell(exchange.head(), body), m_server.get());
    gate.offer(request);
    request->play();
    if (std::exchange(m_current, nullptr))
        exchange.refuse(refuse::internal());
}

void Routes::call(Handler handler, const QHttpServerRequest &request)
{
    Exchange &exchange = *std::exchange(m_current, nullptr);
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
