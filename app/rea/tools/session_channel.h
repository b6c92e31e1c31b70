#pragma once

#include "app/core/task.h"
#include "app/rea/tools/inspection.h"

#include <QJsonObject>

namespace bridge {
class BridgeService;
} // namespace bridge

namespace app::rea {

/// Sends requests to one session's REA, unseen by that session's client. A request waits for as
/// long as a busy REA needs. A channel may be copied, and its pending work is dropped when its
/// context object is destroyed.
class SessionChannel
{
    DECLARE_TR_TEXT(app::rea::SessionChannel)

public:
    /// Finds the session by a prefix of its id, and lists its REA's tools.
    static Task<SessionChannel> open(bridge::BridgeService &bridge, const QString &id,
                                     QObject *context);

    QObject *context() const { return m_context; }
    /// Returns the session as it was when the channel was opened.
    const bridge::SessionInfo &session() const { return m_session; }
    QStringList toolNames() const { return m_inputSchemas.keys(); }
    /// Returns the session as it is now, and not as it was when the channel was opened.
    Task<bridge::SessionInfo> currentSession() const;

    /// Sends a request, and gives the reply's `result`.
    Task<QJsonValue> request(const QString &method, const QJsonObject &params) const;
    /// Calls a tool, and gives its payload. The task fails if the tool reports an error.
    Task<QJsonValue> callTool(const QString &name, const QJsonObject &arguments) const;

    /// Asks REA for its target, engines and tools.
    Task<Inspection> inspect() const;

private:
    SessionChannel(bridge::BridgeService &bridge, const QString &id, QObject *context);

    /// Lists the tools from the page at `cursor` on, and gives a copy of this channel that knows
    /// them too.
    Task<SessionChannel> withToolsFrom(const QString &cursor, int pagesLeft) const;

    bridge::BridgeService *m_bridge;
    QObject *m_context;
    bridge::SessionInfo m_session;
    QJsonObject m_inputSchemas; ///< Each tool's input schema, by the tool's name.
};

} // namespace app::rea
