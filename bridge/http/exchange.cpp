#include "bridge/http/exchange.h"

#include <QUuid>

using namespace Qt::StringLiterals;

namespace bridge {

Exchange::Exchange(GuardedSocket *socket, RequestHead head, const Logger &logger, QObject *parent)
    : QObject(parent)
    , m_head(std::move(head))
    , m_writer(socket, m_head.isHttp10)
    , m_logger(logger)
    , m_keepAlive(!m_head.isHttp10 && !m_head.lists("connection"_ba, "close"_ba))
{
}

Logger Exchange::logger() const
{
    // The id is made when it is first needed, because most requests log nothing.
    if (m_id.isEmpty())
        m_id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    return m_logger.with({{u"request_id"_s, m_id}}).with(m_logFields);
}

void Exchange::setResponder(QHttpServerResponder &&responder)
{
    m_writer.setResponder(std::move(responder));
}

void Exchange::addHeader(const QByteArray &name, const QByteArray &value)
{
    m_headers.append({name, value});
}

void Exchange::reply(int status, const QByteArrayList &body)
{
    if (!body.isEmpty())
        addHeader("Content-Type"_ba, "application/json"_ba);
    if (status == 204 || m_head.method == "HEAD")
        m_writer.writeHeadOnly(status, beginReply(status), body);
    else
        m_writer.writeWhole(status, beginReply(status), body);
    end();
}

void Exchange::refuse(const Refusal &refusal)
{
    m_headers += refusal.headers;
    emit refused(refusal);
    reply(refusal.status, {refusal.body});
}

void Exchange::beginEventStream()
{
    addHeader("Content-Type"_ba, "text/event-stream; charset=utf-8"_ba);
    addHeader("X-Accel-Buffering"_ba, "no"_ba);
    m_writer.beginStream(beginReply(200));
}

void Exchange::endEventStream()
{
    m_writer.endStream();
    end();
}

HeaderFields Exchange::beginReply(int status)
{
    m_begun = true;
    if (status < 400 && m_logger.wants(LogLevel::Debug))
        logger().debug(u"request"_s,
                       {{u"method"_s, QString::fromLatin1(m_head.method)}, {u"status"_s, status}});
    addHeader("Cache-Control"_ba, "no-cache, no-transform"_ba);
    if (!m_keepAlive)
        addHeader("Connection"_ba, "close"_ba);
    return std::exchange(m_headers, {});
}

void Exchange::end()
{
    m_ended = true;
    emit ended();
}

} // namespace bridge
