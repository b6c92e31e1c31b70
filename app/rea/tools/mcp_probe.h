#pragma once

#include "app/core/task.h"
#include "bridge/process/child_process.h"
#include "bridge/protocol/line_framer.h"
#include "bridge/protocol/message.h"

#include <QElapsedTimer>
#include <QJsonObject>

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

        /// Reads the result of `initialize`. `clock` was started when the request was sent.
        static Answer of(const bridge::Message &result, const QElapsedTimer &clock)
        {
            return {result.peer, result.protocolVersion,
                    std::chrono::milliseconds(clock.elapsed())};
        }
    };
    using Done = std::function<void(const bridge::Result<Answer> &)>;

    /// Runs a probe. `done` is called after the server has exited, unless `context` is destroyed
    /// first.
    static void run(const QString &keeper, const bridge::Launch &launch,
                    std::chrono::seconds timeout, QObject *context, const Done &done);
    /// Returns the request with which every probe begins, including the HTTP one. Its id is 1.
    static QByteArray initializeRequest();

private:
    McpProbe(const QString &keeper, QObject *parent);

    void listTools(const QJsonObject &params);
    void read(const bridge::Message &reply);
    void conclude(const bridge::Result<Answer> &outcome);

    bridge::ChildProcess &m_child;
    bridge::LineFramer m_framer;
    QByteArray m_lastErrors;
    QElapsedTimer m_clock;
    int m_lastId = 1;
    Answer m_answer;
    std::optional<bridge::Result<Answer>> m_outcome;
};

} // namespace app
