#include "bridge/session/held_messages.h"

namespace bridge {
namespace {

/// The entry itself counts too, or a flood of tiny messages could take far more than the limit.
qint64 memoryFor(const Message &message)
{
    return message.bytes.size() + qsizetype{sizeof(HeldMessages::Entry)};
}

} // namespace

void HeldMessages::add(const Message &message, StreamRouter::StreamId stream)
{
    m_entries.append({message, stream});
    m_bytes += memoryFor(message);
    if (message.isRequest())
        m_requestIds.insert(message.id);
    else
        m_requestIds.remove(message.cancels);
}

HeldMessages::Entry HeldMessages::takeFirst()
{
    Entry entry = m_entries.takeFirst();
    m_bytes -= memoryFor(entry.message);
    if (entry.message.isRequest())
        m_requestIds.remove(entry.message.id);
    return entry;
}

QList<HeldMessages::Entry> HeldMessages::takeAll()
{
    return std::exchange(*this, {}).m_entries;
}

bool HeldMessages::hasRoomFor(const QList<Message> &messages) const
{
    qint64 total = m_bytes;
    for (const Message &message : messages)
        total += memoryFor(message);
    return total <= limits::unreadInputBytes;
}

bool HeldMessages::clashesWith(const QList<Message> &messages) const
{
    return std::any_of(messages.begin(), messages.end(), [this](const Message &message) {
        return message.isRequest() && m_requestIds.contains(message.id);
    });
}

} // namespace bridge
