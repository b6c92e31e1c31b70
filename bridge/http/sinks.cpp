#include "bridge/http/sinks.h"

#include "bridge/http/exchange.h"
#include "bridge/protocol/sse.h"
#include "bridge/session/stream_sink.h"

#include <QTimer>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {
namespace {

/// How long the head of a POST's stream waits for the first event. The reply to a quick call then
/// leaves together with the head, and wakes the client only once.
constexpr std::chrono::milliseconds longestHold = 10ms;
constexpr std::chrono::milliseconds keepAliveInterval = 10s;

class ExchangeSink : public StreamSink
{
public:
    explicit ExchangeSink(Exchange *exchange)
        : StreamSink(exchange)
        , m_exchange(exchange)
    {
        connect(exchange, &Exchange::delivered, this, &StreamSink::delivered);
        connect(exchange, &Exchange::lost, this, &StreamSink::lost);
    }

    qint64 backlog() const override { return m_exchange->backlog(); }

protected:
    Exchange &exchange() const { return *m_exchange; }

private:
    Exchange *m_exchange;
};

class EventStreamSink : public ExchangeSink
{
public:
    using ExchangeSink::ExchangeSink;

    bool carriesEvents() const override { return true; }

    void open(const QByteArray &primingId) override
    {
        const bool awaitsReply = exchange().head().method == "POST";
        exchange().setStreamHeld(awaitsReply);
        exchange().beginEventStream();
        if (!primingId.isEmpty())
            exchange().writeChunk({sse::primingEvent(primingId)});
        m_timer.callOnTimeout(this, &EventStreamSink::onTimeout);
        m_timer.start(awaitsReply ? longestHold : keepAliveInterval);
    }

    void write(const QByteArray &eventId, const QByteArray &message) override
    {
        exchange().writeChunk(sse::event(eventId, message));
        exchange().setStreamHeld(false);
    }

    void finish() override
    {
        m_timer.stop();
        exchange().endEventStream();
    }

private:
    void onTimeout()
    {
        if (m_timer.intervalAsDuration() == keepAliveInterval)
            return exchange().writeChunk({sse::comment()});
        exchange().setStreamHeld(false);
        m_timer.start(keepAliveInterval);
    }

    QTimer m_timer;
};

class JsonSink : public ExchangeSink
{
public:
    JsonSink(Exchange *exchange, bool isBatch)
        : ExchangeSink(exchange)
        , m_isBatch(isBatch)
    {
    }

    bool carriesEvents() const override { return false; }
    void open(const QByteArray & /*primingId*/) override {}

    void write(const QByteArray & /*eventId*/, const QByteArray &message) override
    {
        if (m_isBatch)
            m_body.append(m_body.isEmpty() ? "["_ba : ","_ba);
        m_body.append(message);
        m_held += message.size();
    }

    void finish() override
    {
        const int status = m_body.isEmpty() ? 202 : 200;
        if (m_isBatch && !m_body.isEmpty())
            m_body.append("]"_ba);
        m_held = 0;
        exchange().reply(status, std::exchange(m_body, {}));
    }

    qint64 backlog() const override { return m_held + ExchangeSink::backlog(); }

private:
    bool m_isBatch;
    QByteArrayList m_body;
    qint64 m_held = 0;
};

} // namespace

StreamSink *makeSink(Exchange *exchange, ReplyForm form, bool isBatch)
{
    if (form == ReplyForm::EventStream)
        return new EventStreamSink(exchange);
    return new JsonSink(exchange, isBatch);
}

} // namespace bridge
