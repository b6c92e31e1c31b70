#pragma once

#include "bridge/call/call.h"
#include "bridge/log/logger.h"
#include "bridge/model/client_activity.h"
#include "bridge/model/session_config.h"

#include <QObject>

namespace bridge {

/// A live row in the list of sessions, and what the user can do with it. It is a Session, or else
/// the InstanceRow of a REA whose session has ended.
class SessionRow : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Describes the client together with its REA.
    SessionInfo info() const;
    SessionDetail detail() const;
    /// Like `detail`, but without what is about the REA.
    SessionDetail clientDetail() const { return {clientInfo(), clientCalls()}; }
    virtual ClientActivity activity() const = 0;
    /// Returns null if it has no REA.
    virtual Instance *instance() const = 0;
    /// Identifies a connector through all its sessions. It is empty for a client over HTTP.
    virtual QString connectorId() const = 0;

    virtual void end(EndReason reason, const Text &detail = {}) = 0;
    /// Cancels the call with this number, or all calls, and returns how many there were.
    qsizetype cancel(std::optional<quint64> number);
    /// A row that is kept alive never times out, and never loses its slot.
    void setKeptAlive(bool isKept);
    /// While a row is paused its tool calls are held, unless REA has them already.
    virtual void setPaused(bool isPaused) = 0;
    /// An empty warning says that the REA is no longer near its memory limit.
    void setNearMemoryLimit(const Text &warning);
    /// Makes a request of the host's own. It isn't listed as a call, and restarts no timer.
    virtual void ask(const QString &method, const QJsonObject &params,
                     const Call::Callback &done) = 0;
    /// Takes up the settings again, after a change.
    virtual void applySettings() = 0;

    const QString &id() const { return m_info.id; }
    const QString &caseName() const { return m_info.caseName; }

signals:
    void changed();
    /// Emitted once, when the row must leave the list of live ones.
    void finished();

protected:
    virtual SessionInfo clientInfo() const = 0;
    /// Lists the client's latest calls, in any order.
    virtual QList<CallInfo> clientCalls() const = 0;
    /// Cancels the calls that the client waits for, as `cancel` does.
    virtual qsizetype cancelAwaited(std::optional<quint64> /*number*/) { return 0; }
    virtual const Logger &logger() const = 0;
    /// Returns what the guard must enforce for this row's client.
    GuardConfig guardIn(const SessionConfig &config) const;
    void noteChange();

    SessionInfo m_info; ///< Only the fields that are about the client are kept here.
};

} // namespace bridge
