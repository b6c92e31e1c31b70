#pragma once

#include "app/connector/host_link.h"
#include "bridge/protocol/conversation.h"

namespace app {

/// Makes one tool call in a session of its own, for a script. If its case has a parked REA, it
/// introduces itself as the kind of client that this REA has served, so that it can be given it.
class ToolCall : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::ToolCall)

public:
    /// The name by which this client introduces itself.
    static constexpr QLatin1StringView clientName{"rea-bridge call"};

    ToolCall(QString tool, QJsonObject arguments, QObject *parent = nullptr);

    /// Reads the arguments as a user has typed them. An empty text stands for none.
    static bridge::Result<QJsonObject> parseArguments(const QString &text);
    /// Gives a result's text, or its structured content if it has no text.
    static QStringList linesOf(const QJsonValue &result);

    /// Returns false if no host listens at `socket`. Otherwise `finished` follows. With an empty
    /// `caseName`, the host finds the case by `folder`. `sample` is an absolute path, or is empty.
    bool start(const QString &socket, const QString &caseName, const QString &folder,
               const QString &sample = {});

signals:
    /// Emitted with the `params` of each progress notification.
    void progressed(const QJsonObject &progress);
    /// Emitted with the `result` of REA's reply, once the session has ended and its REA is parked.
    void finished(const bridge::Result<QJsonValue> &result);

private:
    void send();
    void onReceived(const bridge::Message &message);
    void onReply(const bridge::Result<QByteArray> &reply);

    const QString m_tool;
    const QJsonObject m_arguments;
    HostLink m_link;
    std::optional<bridge::Conversation> m_conversation; ///< It begins with the host's welcome.
    std::optional<bridge::Result<QJsonValue>> m_result;
};

} // namespace app
