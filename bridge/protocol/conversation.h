#pragma once

#include "bridge/base/result.h"
#include "bridge/protocol/listing_request.h"

#include <QHash>

namespace bridge {

/// The client's end of a connection that carries one message on each line. It numbers the requests,
/// writes them as a client of one kind would, and hands each reply to whoever has asked for it.
class Conversation
{
public:
    using Write = std::function<void(const QByteArray &line)>;
    /// Gets the reply's bytes, or the message of an error reply.
    using Done = std::function<void(const Result<QByteArray> &reply)>;

    /// `name` is the name by which the client introduces itself.
    Conversation(ClientKind kind, const QString &name, Write write);

    /// `done` may be empty, if the reply doesn't matter.
    void ask(const QString &method, const QJsonObject &params, const Done &done);
    /// Tells the server that the handshake is over.
    void confirmHandshake() const;
    /// Takes a message from the server, and ignores it unless it answers one of our requests.
    void read(const Message &message);

private:
    ClientKind m_kind;
    PeerInfo m_self;
    Write m_write;
    QHash<QString, Done> m_waiting; ///< The unanswered requests, by their ids.
    int m_lastId = 0;
};

} // namespace bridge
