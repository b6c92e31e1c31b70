#include "app/connector/tool_call.h"

#include "app/platform/os.h"
#include "bridge/protocol/rpc_error.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;

namespace app {
bridge::Result<QJsonValue> ToolCall::resultIn(const QByteArray &reply)
{
    QJsonValue result = QJsonDocument::fromJson(reply)[u"result"];
    if (!result.isObject())
        return failure(ErrorCode::BadFormat, u"REA's reply can't be read."_s);
    if (result.toObject().value(u"resultType") == "input_required"_L1)
        return failure(ErrorCode::ReaRefused, u"REA asks a question that a script can't answer."_s);
    return result;
}

ToolCall::ToolCall(const QString &tool, const QJsonObject &arguments, QObject *parent)
    : ToolCall(QString(), parent)
{
    m_method = u"tools/call"_s;
    m_parameters = {{u"name"_s, tool},
                    {u"arguments"_s, arguments},
                    {u"_meta"_s, QJsonObject{{u"progressToken"_s, 1}}}};
}

ToolCall::ToolCall(const QString &cursor, QObject *parent)
    : QObject(parent)
{
    if (!cursor.isEmpty())
        m_parameters.insert(u"cursor"_s, cursor);
    connect(&m_link, &HostLink::welcomed, this, &ToolCall::send);
    connect(&m_link, &HostLink::received, this, &ToolCall::onReceived);
    connect(&m_link, &HostLink::ended, this, [this](const bridge::link::CloseNotice &notice) {
        const bool isRefused = notice.reason == bridge::link::refused;
        emit finished(m_reply.value_or(
            failure(ErrorCode::HostRefused,
                    isRefused ? notice.detail : u"Session ended: "_s + notice.detail)));
    });
    connect(&m_link, &HostLink::stalled, this, [this] {
        emit finished(m_reply.value_or(
            failure(ErrorCode::TimedOut, u"REA Bridge isn't answering. See: rea-bridge status"_s)));
    });
}

bridge::Result<QJsonObject> ToolCall::parseArguments(const QString &text)
{
    QJsonParseError error{};
    const auto parsed = QJsonDocument::fromJson(text.toUtf8(), &error);
    if (parsed.isObject() || text.trimmed().isEmpty())
        return parsed.object();
    return failure(ErrorCode::InvalidArgument,
                   bridge::Text::join({trText("The arguments must be a JSON object, such as %1")
                                           .arg(uR"({"path":"sample"})"_s),
                                       parsed.isNull() ? error.errorString() : QString()},
                                      u": "));
}

QStringList ToolCall::linesOf(const QJsonValue &result)
{
    QStringList texts;
    for (const QJsonValue item : result[u"content"].toArray()) {
        if (item[u"text"].isString())
            texts << item[u"text"].toString();
    }
    if (const QJsonValue structured = result[u"structuredContent"];
        texts.isEmpty() && structured.isObject())
        texts << QString::fromUtf8(QJsonDocument(structured.toObject()).toJson().trimmed());
    return texts.join(u'\n').split(u'\n');
}

bool ToolCall::start(const QString &socket, const QString &caseName, const QString &folder,
                     const QString &sample)
{
    m_link.setWaiting(true);
    return m_link.open(
        socket,
        {.launch = {.folder = folder, .folderId = os::fileIdentity(folder), .caseName = caseName},
         .isLazy = true,
         .memory = {.sample = sample.isEmpty() ? std::nullopt
                                               : std::optional(bridge::Sample{.name = sample})}});
}

void ToolCall::send()
{
    bridge::Conversation &rea =
        m_conversation.emplace(bridge::ClientKind::plain(), clientName,
                               [this](const QByteArray &line) { m_link.send(line); });
    rea.ask(u"initialize"_s, {}, [this](const bridge::Result<QByteArray> &reply) {
        if (!reply)
            onReply(reply);
    });
    rea.confirmHandshake();
    rea.ask(m_method, m_parameters,
            [this](const bridge::Result<QByteArray> &reply) { onReply(reply); });
}

void ToolCall::onReceived(const bridge::Message &message)
{
    if (message.isRequest())
        m_link.send(bridge::rpcError(bridge::RpcCode::MethodNotFound,
                                     u"A script can't answer questions"_s, message.id));
    else if (message.progress)
        emit progressed(QJsonDocument::fromJson(message.bytes)[u"params"].toObject());
    else if (m_conversation)
        m_conversation->read(message);
}

void ToolCall::onReply(const bridge::Result<QByteArray> &reply)
{
    if (!m_reply)
        m_reply = reply;
    m_link.endInput();
}

} // namespace app
