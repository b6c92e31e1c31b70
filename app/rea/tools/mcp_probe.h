#pragma once

#include "app/core/task.h"
#include "app/rea/tools/mcp_client.h"
#include "app/rea/tools/own_clients.h"
#include "bridge/process/child_process.h"
#include "bridge/protocol/conversation.h"
#include "bridge/protocol/line_framer.h"

#include <QElapsedTimer>

namespace app {

/// Tests a stdio server as a client would use it: starts it, makes the handshake, and counts its
/// tools.
class McpProbe : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::McpProbe)

public:
    struct Answer
    {
        bridge::PeerInfo server;
        QString protocolVersion;
        std::chrono::milliseconds handshakeTime{};
        qsizetype tools = 0;
        QString output; ///< What the probe's work has given.

        /// Reads the reply to `initialize`. `clock` was started when the request was sent.
        static Answer of(const bridge::Message &result, const QElapsedTimer &clock)
        {
            return {result.peer, result.protocolVersion,
                    std::chrono::milliseconds(clock.elapsed())};
        }
    };
    /// What the probe does once it has the list of tools.
    using Work = std::function<Task<QString>(const rea::McpClient &)>;
    using Done = std::function<void(const bridge::Result<Answer> &)>;

    /// Runs a probe. `done` is called after the server has exited, unless `context` is destroyed
    /// first.
    static void run(const QString &keeper, const bridge::Launch &launch,
                    std::chrono::seconds timeout, QObject *context, const Done &done,
                    const Work &work = {});

private:
    McpProbe(const QString &keeper, Work work, QObject *parent);

    void shakeHands();
    void listTools(const Answer &answer);
    void doWork(Answer answer);
    void conclude(const bridge::Result<Answer> &outcome);

    const Work m_work;
    bridge::ChildProcess &m_child;
    bridge::Conversation m_conversation;
    bridge::LineFramer m_framer;
    QByteArray m_lastErrors;
    std::optional<bridge::Result<Answer>> m_outcome;
};

} // namespace app
