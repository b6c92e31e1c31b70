#pragma once

#include "bridge/base/fixed_limits.h"
#include "bridge/protocol/json_grammar.h"
#include "bridge/protocol/json_skimmer.h"
#include "bridge/protocol/message.h"

#include <QList>

namespace bridge {

/// What a client sent in one piece.
struct ClientInput
{
    JsonVerdict json = JsonVerdict::Valid;
    bool isBatch = false;
    QList<Message> messages;
    QString flaw; ///< Why it isn't MCP, if it isn't. Never quotes the input.

    bool hasInitialize() const;
    bool hasRequests() const;
};

/// Strict about requests, since REA would never answer one that has a flaw.
ClientInput readClientInput(QByteArray bytes, int deepest = limits::jsonDepth);

/// Lenient, since a newer REA may say more. Empty if the line isn't JSON-RPC.
/// `skimmer` may have been over the start of the line already.
QList<Message> readServerLine(QByteArray line, JsonSkimmer skimmer = {});

} // namespace bridge
