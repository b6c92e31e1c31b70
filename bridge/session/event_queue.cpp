#include "bridge/session/event_queue.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace bridge {

void EventQueue::push(Event event)
{
    m_bytes += event.message.size();
    m_events.push_back(std::move(event));
}

std::deque<Event> EventQueue::takeAll()
{
    m_bytes = 0;
    return std::exchange(m_events, {});
}

std::optional<Event> EventQueue::trimTo(qsizetype most)
{
    if (size() <= most)
        return std::nullopt;
    const auto oldest = std::find_if(begin(), end(), std::mem_fn(&Event::isNotification));
    if (oldest == end())
        return std::nullopt;
    Event dropped = std::move(*oldest);
    m_events.erase(oldest);
    m_bytes -= dropped.message.size();
    return dropped;
}

void EventQueue::dropSent()
{
    while (!m_events.empty() && m_events.front().sent) {
        m_bytes -= m_events.front().message.size();
        m_events.pop_front();
    }
}

} // namespace bridge
