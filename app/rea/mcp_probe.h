#pragma once

#include "bridge/process/child_process.h"
#include "bridge/protocol/line_framer.h"
#include "bridge/protocol/message.h"

#include <QJsonObject>

namespace app {

/// Does what a client would with a stdio server: starts it, shakes hands, and counts its tools.
class McpProbe : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::McpProbe)

public:
    struct Answer
    {
        bridge::PeerInfo server;
        qsizetype tools = 0;
    };
    using Done = std::function<void(const bridge::Result<Answer> &)>;

    /// `done` is called once the server has gone again, unless `context` dies first.
    static void run(const QString &keeper, const bridge::Launch &launch,
                    std::chrono::seconds patience, QObject *context, const Done &done);

private:
    McpProbe(const QString &keeper, QObject *parent);

    void request(const QString &method, const QJsonObject &params);
    void read(const bridge::Message &reply);
    void conclude(const bridge::Result<Answer> &outcome);

    bridge::ChildProcess &m_child;
    bridge::LineFramer m_framer;
    QByteArray m_lastErrors;
    int m_requests = 0;
    Answer m_answer;
    std::optional<bridge::Result<Answer>> m_outcome;
};

} // namespace app
