#pragma once

#include <QByteArray>
#include <QList>

/// The text of server-sent events.
namespace bridge::sse {

/// Returns an event in pieces, so that a large message is never copied. `message` must hold no line
/// end.
inline QList<QByteArray> event(const QByteArray &id, const QByteArray &message)
{
    return {"event: message\nid: " + id + "\ndata: ", message, QByteArrayLiteral("\n\n")};
}

/// Gives the client an id to resume from before there is a message.
inline QByteArray primingEvent(const QByteArray &id)
{
    return "id: " + id + "\ndata: \n\n";
}

inline QByteArray comment()
{
    return QByteArrayLiteral(": keep-alive\n\n");
}

} // namespace bridge::sse
