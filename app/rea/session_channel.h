#pragma once

#include "app/core/task.h"
#include "app/rea/inspection.h"

#include <QJsonObject>

namespace bridge {
class BridgeService;
} // namespace bridge

namespace app::rea {

/// Makes requests of one session's REA, unseen by that session's client. A request waits for as
/// long as a busy REA needs. A channel is a value that may be copied, and whose work belongs to
/// its context.
class SessionChannel
{
    DECLARE_TR_TEXT(app::rea::SessionChannel)

public:
    /// Finds the session by enough of its id, and lists its REA's tools.
    static Task<SessionChannel> open(bridge::BridgeService &bridge, const QString &id,
                                     QObject *context);

    QObject *context() const { return m_context; }
    QStringList toolNames() const { return m_inputSchemas.keys(); }
    /// The session as it is now, and not as it was when the channel was opened.
    Task<bridge::SessionInfo> currentSession() const;

    /// Gives the reply's `result`.
    Task<QJsonValue> request(const QString &method, const QJsonObject &params) const;
    /// Gives the tool's payload. A tool's error is an error.
    Task<QJsonValue> callTool(const QString &name, const QJsonObject &arguments) const;

    /// Asks REA for its target, engines and tools.
    Task<Inspection> inspect() const;

private:
    SessionChannel(bridge::BridgeService &bridge, const QString &id, QObject *context);

    /// Gives a copy of this channel that knows the tools from `cursor` on too.
    Task<SessionChannel> withToolsFrom(const QString &cursor, int pagesLeft) const;

    bridge::BridgeService *m_bridge;
    QObject *m_context;
    bridge::SessionInfo m_session;
    QJsonObject m_inputSchemas; ///< By the tool's name.
};

} // namespace app::rea
