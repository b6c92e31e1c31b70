#pragma once

#include "bridge/protocol/message.h"

#include <QHash>
#include <QSet>

#include <optional>

namespace app {

/// REA's own requests that the client has yet to answer. Each REA numbers them from 0, so a late
/// "yes" to a dead one could pass for the answer to a new one. Where ids would clash like that,
/// and only there, the new question goes to the client under another id.
class Questions
{
public:
    /// Returns the bytes to give the client for one of REA's messages.
    QByteArray toClient(const bridge::Message &message);
    /// Returns the bytes to give REA for an answer, or nothing if the REA that asked is gone.
    std::optional<QByteArray> toRea(const bridge::Message &answer);
    /// Call this when REA has gone. It returns a cancellation of each open question, for the
    /// client.
    QByteArrayList withdrawAll();

private:
    QHash<bridge::RpcId, bridge::RpcId> m_open; ///< REA's id, by the one that the client sees.
    QSet<bridge::RpcId> m_withdrawn; ///< Cancelled questions that the client may still answer.
    int m_renamed = 0;
};

} // namespace app
