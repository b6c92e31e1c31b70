#pragma once

#include "bridge/base/fixed_limits.h"
#include "bridge/protocol/json_grammar.h"
#include "bridge/protocol/json_skimmer.h"
#include "bridge/protocol/message.h"

#include <QList>

namespace bridge {

/// One HTTP body or one line from a client: a single message or a batch.
struct ClientInput
{
    JsonVerdict json = JsonVerdict::Valid;
    bool isBatch = false;
    QList<Message> messages;
    QString flaw; ///< Why the input isn't valid MCP, or empty if it is. It never quotes the input.

    bool hasInitialize() const;
    bool hasRequests() const;
};

/// Parses what a client sent. It checks requests strictly, because REA would never answer a
/// malformed one.
ClientInput readClientInput(QByteArray bytes, int deepest = limits::jsonDepth);

/// Parses a line from REA, and returns no messages if it isn't JSON-RPC. It is lenient, because a
/// newer REA may send members that we don't know. `skimmer` may already have read the start of the
/// line.
QList<Message> readServerLine(QByteArray line, JsonSkimmer skimmer = {});

} // namespace bridge
