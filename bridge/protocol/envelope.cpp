#include "bridge/protocol/envelope.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/protocol/json_outline.h"

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

/// The stateless revisions have no handshake. They carry its information in `_meta`, under these
/// keys.
constexpr std::string_view clientInfoKey = "io.modelcontextprotocol/clientInfo";
constexpr std::string_view serverInfoKey = "io.modelcontextprotocol/serverInfo";
constexpr std::string_view revisionKey = "io.modelcontextprotocol/protocolVersion";
constexpr std::string_view subscriptionKey = "io.modelcontextprotocol/subscriptionId";

constexpr auto envelopeKeys =
    std::to_array<std::string_view>({"jsonrpc",     "id",         "method",       "params",
                                     "result",      "error",      "_meta",        "progressToken",
                                     "requestId",   "code",       "message",      "protocolVersion",
                                     "clientInfo",  "serverInfo", "name",         "version",
                                     "progress",    "total",      "isError",      clientInfoKey,
                                     serverInfoKey, revisionKey,  subscriptionKey});

/// Lines from REA up to this size get the full grammar check, which is enough because stray output
/// is short. Longer lines have their structure, strings and encoding checked, but not each scalar,
/// which would double the cost of a large reply.
constexpr qsizetype fullyCheckedServerLine = 256 * limits::KiB;

void dropByteOrderMark(QByteArray &bytes)
{
    if (bytes.startsWith("\xEF\xBB\xBF"))
        bytes.remove(0, 3);
}

/// Replaces line ends with spaces. That is safe, because valid JSON has raw line ends only between
/// tokens, where a space means the same.
QByteArray onOneLine(QByteArray bytes)
{
    bytes = std::move(bytes).trimmed();
    for (const char lineEnd : {'\r', '\n'}) {
        if (bytes.contains(lineEnd))
            std::replace(bytes.begin(), bytes.end(), lineEnd, ' ');
    }
    return bytes;
}

std::optional<qint64> safeInteger(const JsonNode &node)
{
    constexpr double largest = 9007199254740991.0; // 2^53 - 1
    const std::optional<double> number = node.number();
    if (!number || std::trunc(*number) != *number || std::abs(*number) > largest)
        return std::nullopt;
    return static_cast<qint64>(*number);
}

RpcId idOf(const JsonNode &node)
{
    if (node.isString())
        return {u'"' + node.text(), node.token.toByteArray(), node.at};
    if (const std::optional<qint64> number = safeInteger(node))
        return {QString::number(*number), node.token.toByteArray(), node.at};
    return {};
}

/// Returns a string's text, cut to a fixed length. Names are stored and displayed, so the sender
/// must not control their size.
QString label(const JsonNode &node)
{
    constexpr qsizetype longest = 200;
    return node.text().left(longest);
}

PeerInfo peerOf(const JsonNode &info)
{
    return {label(info["name"]), label(info["version"])};
}

std::optional<Message> messageOf(const JsonNode &root)
{
    Message message{.id = idOf(root["id"])};
    const JsonNode &params = root["params"];
    if (root["method"].isString()) {
        message.method = label(root["method"]);
        if (root["id"].exists()) {
            message.kind = Message::Kind::Request;
            message.progressToken = idOf(params["_meta"]["progressToken"]);
            message.peer = peerOf(params["clientInfo"].exists() ? params["clientInfo"]
                                                                : params["_meta"][clientInfoKey]);
            message.name = label(params["name"]);
            message.protocolVersion = label(params["_meta"][revisionKey]);
            message.isSubscription = message.method == u"subscriptions/listen";
        } else if (message.method == u"notifications/progress") {
            message.progressToken = idOf(params["progressToken"]);
            if (const std::optional<double> done = params["progress"].number())
                message.progress = Progress{*done, params["total"].number()};
        } else if (message.method == u"notifications/cancelled") {
            message.cancels = idOf(params["requestId"]);
        } else {
            message.subscription = idOf(params["_meta"][subscriptionKey]);
        }
    } else if (root["result"].exists()) {
        message.kind = Message::Kind::Result;
        const JsonNode &result = root["result"];
        message.isToolError = result["isError"].is("true");
        message.peer = peerOf(result["serverInfo"].exists() ? result["serverInfo"]
                                                            : result["_meta"][serverInfoKey]);
        message.protocolVersion = label(result["protocolVersion"]);
    } else if (root["error"].exists()) {
        message.kind = Message::Kind::Error;
    } else {
        return std::nullopt;
    }
    return message;
}

bool hasOnly(const JsonNode &root, std::initializer_list<std::string_view> keys)
{
    return !root.hasOtherMembers
           && std::all_of(root.members.begin(), root.members.end(), [keys](const JsonNode &node) {
                  return std::find(keys.begin(), keys.end(), node.key) != keys.end();
              });
}

QString flawOfPayload(const JsonNode &payload)
{
    const JsonNode &meta = payload["_meta"];
    if (payload.exists() && !payload.isObject())
        return u"%1 must be an object"_s.arg(QLatin1StringView(QByteArrayView(payload.key)));
    if (meta.exists() && !meta.isObject())
        return u"_meta must be an object"_s;
    if (meta["progressToken"].exists() && !idOf(meta["progressToken"]).isValid())
        return u"a progress token must be a string or a safe integer"_s;
    return {};
}

QString flawOf(const JsonNode &root, const Message &message)
{
    if (root["jsonrpc"].text() != u"2.0")
        return uR"(jsonrpc must be "2.0")"_s;

    const bool isError = message.kind == Message::Kind::Error;
    const bool mayLackId = message.kind == Message::Kind::Notification
                           || (isError && (!root["id"].exists() || root["id"].is("null")));
    if (!message.id.isValid() && !mayLackId)
        return u"an id must be a string or a safe integer"_s;

    const std::string_view payload = isError ? "error" : message.isReply() ? "result" : "params";
    if (!hasOnly(root, {"jsonrpc", "id", payload, message.isReply() ? "" : "method"}))
        return u"a message has a member that JSON-RPC 2.0 doesn't define for it"_s;
    if (!isError)
        return flawOfPayload(root[payload]);
    if (!safeInteger(root["error"]["code"]) || !root["error"]["message"].isString())
        return u"an error needs an integer code and a message"_s;
    return {};
}

/// Adds one message to `input`. Returns what is wrong with it, or an empty string.
QString addClientMessage(ClientInput &input, QByteArray bytes)
{
    const std::optional<JsonNode> root = outlineObject(bytes, envelopeKeys);
    std::optional<Message> message = root ? messageOf(*root) : std::nullopt;
    if (!root || !message)
        return u"not a JSON-RPC request, notification or response"_s;
    QString flaw = flawOf(*root, *message);
    // REA ignores a malformed notification or reply, and nobody waits for an answer to one. So it
    // is relayed, but its fields are cleared so that it has no effect on the bridge.
    if (!flaw.isEmpty() && !message->isRequest()) {
        message = Message{.kind = message->kind};
        flaw.clear();
    }
    message->bytes = std::move(bytes);
    input.messages.append(std::move(*message));
    return flaw;
}

QList<QByteArray> membersOf(QByteArray bytes, qsizetype most)
{
    if (bytes.startsWith('['))
        return splitArray(bytes, most);
    QList<QByteArray> one;
    one.append(std::move(bytes));
    return one;
}

/// Reads the envelope of one message from REA. The caller has to fill in the result's `bytes`.
std::optional<Message> serverMessageIn(QByteArray &text)
{
    const std::optional<JsonNode> root = outlineObject(text, envelopeKeys);
    return root && (*root)["jsonrpc"].text() == u"2.0" ? messageOf(*root) : std::nullopt;
}

} // namespace

bool ClientInput::hasInitialize() const
{
    return std::any_of(messages.begin(), messages.end(), std::mem_fn(&Message::isInitialize));
}

bool ClientInput::hasRequests() const
{
    return std::any_of(messages.begin(), messages.end(), std::mem_fn(&Message::isRequest));
}

ClientInput readClientInput(QByteArray bytes, int deepest)
{
    dropByteOrderMark(bytes);
    ClientInput input{.json = checkJson(bytes, deepest)};
    if (input.json != JsonVerdict::Valid)
        return input;

    bytes = onOneLine(std::move(bytes));
    input.isBatch = bytes.startsWith('[');
    QList<QByteArray> members = membersOf(std::move(bytes), limits::batchMembers + 1);
    for (QByteArray &member : members) {
        const QString flaw = addClientMessage(input, std::move(member));
        if (input.flaw.isEmpty())
            input.flaw = flaw;
    }
    if (members.isEmpty() || members.size() > limits::batchMembers)
        input.flaw = u"a batch holds 1 to %1 messages"_s.arg(limits::batchMembers);
    else if (members.size() > 1 && input.hasInitialize())
        input.flaw = u"initialize can't be batched with other messages"_s;
    return input;
}

QList<Message> readServerLine(QByteArray line, JsonSkimmer skimmer)
{
    if (auto abridged =
            line.size() > fullyCheckedServerLine ? skimmer.abridge(line) : std::nullopt) {
        std::optional<Message> message = serverMessageIn(*abridged);
        if (!message)
            return {};
        for (RpcId *id :
             {&message->id, &message->progressToken, &message->cancels, &message->subscription})
            id->at = skimmer.originalOffset(id->at);
        message->bytes = std::move(line);
        return {*message};
    }

    dropByteOrderMark(line);
    if ((line.size() <= fullyCheckedServerLine || line.startsWith('['))
        && checkJson(line, limits::jsonDepth) == JsonVerdict::Invalid)
        return {};

    QList<Message> messages;
    for (QByteArray &bytes : membersOf(onOneLine(std::move(line)), limits::requestsInFlight)) {
        std::optional<Message> message = serverMessageIn(bytes);
        if (!message)
            return {};
        message->bytes = std::move(bytes);
        messages.append(std::move(*message));
    }
    return messages;
}

} // namespace bridge
