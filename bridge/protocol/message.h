#pragma once

#include <QByteArray>
#include <QHashFunctions>
#include <QString>

#include <algorithm>
#include <optional>

namespace bridge {

/// A request id or progress token. Two are equal when their values are, however they are spelled.
struct RpcId
{
    QString value;    ///< Empty if there is no id.
    QByteArray token; ///< As the sender wrote it.
    qsizetype at = 0; ///< Where the token stands in its message.

    bool isValid() const { return !value.isEmpty(); }
    friend bool operator==(const RpcId &a, const RpcId &b) { return a.value == b.value; }
    friend size_t qHash(const RpcId &id, size_t seed = 0) { return qHash(id.value, seed); }
};

/// The name and version that a client or a server gives for itself.
struct PeerInfo
{
    QString name;
    QString version;
};

struct Progress
{
    double done = 0;
    std::optional<double> total;

    /// Returns the progress as a percentage, or nothing if no total is known.
    std::optional<int> percent() const
    {
        if (!total || !(*total > 0) || !(done >= 0))
            return std::nullopt;
        return static_cast<int>(std::min(100.0, done / *total * 100));
    }
};

/// One JSON-RPC message: the bytes to forward, and the little that routing needs to know of them.
struct Message
{
    enum class Kind { Request, Notification, Result, Error };

    Kind kind = Kind::Notification;
    QByteArray bytes; ///< The whole message, on one line.
    QString method;
    RpcId id;
    RpcId progressToken; ///< The token that a request carries, or that a progress report names.
    RpcId cancels;       ///< The request that a cancellation names.
    RpcId subscription;  ///< The `subscriptions/listen` that a notification is sent for.
    PeerInfo peer; ///< The sender, as named in `initialize`, its result, or a stateless message.
    /// The version in the result of `initialize`, or in a stateless request.
    QString protocolVersion;
    QString name; ///< The tool or prompt that a request names.
    std::optional<Progress> progress;
    bool isToolError = false;
    /// Whether this is a `subscriptions/listen` request, which stays unanswered for as long as its
    /// client wants notifications.
    bool isSubscription = false;

    bool isRequest() const { return kind == Kind::Request; }
    bool isReply() const { return kind == Kind::Result || kind == Kind::Error; }
    bool isInitialize() const { return isRequest() && method == u"initialize"; }
    bool isDiscovery() const { return isRequest() && method == u"server/discover"; }
    bool isToolCall() const { return isRequest() && method == u"tools/call"; }
    /// Whether this is the notification with which a server confirms a subscription.
    bool isAcknowledgement() const { return method == u"notifications/subscriptions/acknowledged"; }

    /// Puts `wanted` in the place of one of the message's ids, such as `&Message::cancels`, and
    /// changes no other byte. The message must have that id.
    void replaceId(RpcId Message::*member, const RpcId &wanted);
    /// Inserts text into the message's bytes, and keeps the places of its ids right.
    void insert(qsizetype place, const QByteArray &text);
};

} // namespace bridge
