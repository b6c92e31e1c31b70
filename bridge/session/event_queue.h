#pragma once

#include <QByteArray>

#include <deque>
#include <optional>

namespace bridge {

/// A message on its way to a client.
struct Event
{
    QByteArray message;
    /// Nobody waits for a notification, so it may be dropped at a limit.
    bool isNotification = false;
    quint64 number = 0; ///< Its place in its stream, from 1.
    bool sent = false;
};

/// Events in order, with their total size.
class EventQueue
{
public:
    void push(Event event);
    std::deque<Event> takeAll();

    /// If there are more than `most` events, this removes the oldest notification and returns it.
    std::optional<Event> trimTo(qsizetype most);
    void dropSent();

    qsizetype size() const { return std::ssize(m_events); }
    qint64 bytes() const { return m_bytes; }
    auto begin() { return m_events.begin(); }
    auto end() { return m_events.end(); }

private:
    std::deque<Event> m_events;
    qint64 m_bytes = 0;
};

} // namespace bridge
