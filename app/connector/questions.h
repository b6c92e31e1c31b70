#pragma once

#include "bridge/protocol/message.h"

#include <QHash>
#include <QSet>

#include <optional>

namespace app {

/// Tracks "questions": the requests that REA has sent to the client, and that the client has yet to
/// answer. Each REA numbers its requests from 0, so a late answer to a REA that has exited could be
/// mistaken for the answer to a new REA. Only when ids would clash like that does the new question
/// go to the client under another id.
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
    /// Maps the id that the client sees to REA's own id.
    QHash<bridge::RpcId, bridge::RpcId> m_open;
    QSet<bridge::RpcId> m_withdrawn; ///< Cancelled questions that the client may still answer.
    int m_renamed = 0;
};

} // namespace app
