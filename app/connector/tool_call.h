#pragma once

#include "app/connector/host_link.h"
#include "bridge/protocol/conversation.h"

namespace app {

/// Makes one tool call, or lists the tools, in a session of its own.
class ToolCall : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::ToolCall)

public:
    /// The name by which this client introduces itself.
    static constexpr QLatin1StringView clientName{"rea-bridge call"};

    ToolCall(const QString &tool, const QJsonObject &arguments, QObject *parent = nullptr);
    /// Asks for a page of the list of tools. The first has no cursor.
    ToolCall(const QString &cursor, QObject *parent);

    /// Reads the arguments as a user has typed them. An empty text stands for none.
    static bridge::Result<QJsonObject> parseArguments(const QString &text);
    /// Gives a reply's `result`, unless that is a question. It takes long for a large one.
    static bridge::Result<QJsonValue> resultIn(const QByteArray &reply);
    /// Gives a result's text, or its structured content if it has no text.
    static QStringList linesOf(const QJsonValue &result);

    /// Returns false if no host listens at `socket`. Otherwise `finished` follows. With an empty
    /// `caseName`, the host finds the case by `folder`. `sample` is an absolute path, or is empty.
    bool start(const QString &socket, const QString &caseName, const QString &folder,
               const QString &sample = {});

signals:
    /// Emitted with the `params` of each progress notification.
    void progressed(const QJsonObject &progress);
    /// Emitted with REA's reply, once the session has ended and its REA is parked.
    void finished(const bridge::Result<QByteArray> &reply);

private:
    void send();
    void onReceived(const bridge::Message &message);
    void onReply(const bridge::Result<QByteArray> &reply);

    QString m_method = QStringLiteral("tools/list");
    QJsonObject m_parameters;
    HostLink m_link;
    std::optional<bridge::Conversation> m_conversation; ///< It begins with the host's welcome.
    std::optional<bridge::Result<QByteArray>> m_reply;
};

} // namespace app
