#include "support/http_client.h"

#include <QNetworkProxy>

HttpClient::HttpClient(quint16 port, const QHostAddress &address)
    : m_socket(std::make_unique<QTcpSocket>())
{
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->connectToHost(address, port);
    m_socket->waitForConnected();
}

void HttpClient::send(const QByteArray &bytes)
{
    m_socket->write(bytes);
    m_socket->flush();
}

int HttpClient::status()
{
    readHead();
    return m_status;
}

QByteArray HttpClient::header(const QByteArray &name)
{
    readHead();
    return m_headers.value(name);
}

QByteArray HttpClient::body()
{
    while (readMoreBody()) {
    }
    return m_body;
}

QString HttpClient::refusal()
{
    const int code = json()["error"]["code"].toInt();
    return QString("%1 %2").arg(status()).arg(code);
}

void HttpClient::nextResponse()
{
    body();
    m_status = 0;
    m_headers.clear();
    m_body.clear();
    m_bodyEnded = false;
}

std::optional<HttpClient::Event> HttpClient::nextEvent()
{
    while (!m_body.contains("\n\n")) {
        if (!readMoreBody())
            return std::nullopt;
    }
    const qsizetype end = m_body.indexOf("\n\n");
    Event event;
    for (const QByteArray &line : m_body.first(end).split('\n')) {
        event.isComment |= line.startsWith(':');
        if (line.startsWith("id: "))
            event.id = m_lastEventId = line.sliced(4);
        if (line.startsWith("data: "))
            event.data = line.sliced(6);
    }
    m_body.remove(0, end + 2);
    return event;
}

QJsonValue HttpClient::nextMessage()
{
    // Comments keep coming on a stream that has nothing more to say.
    for (int comments = 0; const std::optional<Event> event = nextEvent();) {
        if (!event->data.isEmpty())
            return parseJson(event->data);
        REQUIRE((comments += event->isComment ? 1 : 0) < 4);
    }
    return QJsonValue::Undefined;
}

QList<QJsonValue> HttpClient::messages()
{
    QList<QJsonValue> all;
    for (QJsonValue message = nextMessage(); !message.isUndefined(); message = nextMessage())
        all.append(message);
    return all;
}

/// False once the connection has closed.
bool HttpClient::fill()
{
    REQUIRE(eventually([this] { return m_socket->bytesAvailable() > 0 || isClosed(); }, 60s));
    const QByteArray bytes = m_socket->isOpen() ? m_socket->readAll() : QByteArray();
    m_input += bytes;
    return !bytes.isEmpty();
}

QByteArray HttpClient::take(qsizetype size)
{
    while (m_input.size() < size && fill()) {
    }
    QByteArray taken = m_input.left(size);
    m_input.remove(0, size);
    return taken;
}

QByteArray HttpClient::takeLine()
{
    while (!m_input.contains('\n') && fill()) {
    }
    return take(m_input.indexOf('\n') + 1).trimmed();
}

void HttpClient::readHead()
{
    if (m_status != 0)
        return;
    m_status = takeLine().mid(9, 3).toInt();
    for (QByteArray line = takeLine(); !line.isEmpty(); line = takeLine())
        m_headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 2);
}

bool HttpClient::readMoreBody()
{
    readHead();
    if (m_bodyEnded)
        return false;
    if (m_headers.value("transfer-encoding") == "chunked") {
        const qsizetype size = takeLine().toLongLong(nullptr, 16);
        m_body += take(size);
        takeLine();
        m_bodyEnded = size == 0;
    } else {
        const bool toClose = m_status == 200 && !m_headers.contains("content-length");
        m_body += take(toClose ? std::numeric_limits<int>::max()
                               : m_headers.value("content-length").toLongLong());
        m_bodyEnded = true;
    }
    return true;
}
