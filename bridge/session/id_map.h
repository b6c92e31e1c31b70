#pragma once

#include "bridge/protocol/message.h"

#include <QHash>
#include <QSet>

namespace bridge {

/// Connects the present client's open requests to the ids and progress tokens that REA knows them
/// by. One REA serves client after client, and each of them counts its ids from the start. So an id
/// that REA has seen before is replaced, and all others are left as they are.
class IdMap
{
public:
    /// Links a new request, and returns it as REA should get it.
    Message toRea(Message request);
    /// Has the replies and progress of `atRea`, which REA is working on, go to `request`.
    void link(const Message &request, const Message &atRea);
    /// From now on, nothing that REA says about this request reaches the client.
    void unlink(const RpcId &reaId);

    /// Returns a reply or notification as the client should get it, or nothing if it is about a
    /// request that isn't linked.
    std::optional<Message> toClient(Message message) const;
    /// Returns an invalid id if the client has no such request open.
    RpcId reaIdOf(const RpcId &clientId) const { return m_reaIdByClientId.value(clientId); }
    QList<RpcId> reaIds() const { return m_links.keys(); }

private:
    struct Link
    {
        RpcId clientId;
        RpcId clientToken;
        RpcId reaToken;
    };

    void makeUnique(Message &request, RpcId Message::*member, QSet<QString> &used);

    QHash<RpcId, Link> m_links; ///< They are found by REA's id.
    QHash<RpcId, RpcId> m_reaIdByClientId;
    QHash<RpcId, RpcId> m_reaIdByToken;
    QSet<QString> m_usedIds;
    QSet<QString> m_usedTokens;
    QByteArray m_prefix; ///< The random start of each id that this makes.
    quint64 m_made = 0;
};

} // namespace bridge
