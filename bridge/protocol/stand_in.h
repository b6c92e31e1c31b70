#pragma once

#include "bridge/protocol/message.h"
#include <QJsonObject>

/// The few messages that the bridge writes in REA's place, for when a client has no REA or has got
/// another. MCP fixes their content.
namespace bridge::stand_in {

/// Answers a ping. The stateless revision has no ping, so there the answer is an error.
QByteArray pong(const RpcId &id, bool isStateless);

/// Builds the tool result with which the guard answers a call that it keeps from REA.
Message denial(const Message &call, const QString &why);

/// Builds the reply to a request, with this result.
Message reply(const Message &request, const QJsonObject &result);

/// Builds a reply of the handshake's revisions, whose `result` is this JSON.
Message plainReply(const RpcId &id, const QByteArray &result);

/// Adds tools after those in the last page of a reply to `tools/list`. They are the items of a JSON
/// array, without its brackets.
void addTools(Message &reply, const QByteArray &tools);
/// Adds a sentence after the instructions in a reply to `initialize` or `server/discover`.
void addInstruction(Message &reply, const QString &sentence);

/// Adds to a reply of the handshake's revisions what the stateless revision has in each result.
/// `method` is that of its request. No byte of the reply is changed.
Message asStateless(Message reply, const QString &method, const PeerInfo &server);

/// Builds the notification that confirms a subscription with this filter.
QByteArray acknowledgement(const RpcId &subscription, const QJsonObject &filter);

/// Builds a notification that has no parameters.
QByteArray notification(const char *method);
/// Builds a notification for the subscription with this id. `members` go into its `params`, and
/// each must end with a comma.
QByteArray notification(const char *method, const RpcId &subscription,
                        const QByteArray &members = {});

} // namespace bridge::stand_in
