#pragma once

#include "bridge/call/call.h"
#include "bridge/log/logger.h"
#include "bridge/model/client_activity.h"
#include "bridge/model/session_config.h"

#include <QObject>

namespace bridge {

class Desk;

/// A live row in the list of sessions, and what the user can do with it. It is a Session, or else
/// the InstanceRow of a REA that no session shows.
class SessionRow : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::SessionRow)

public:
    using QObject::QObject;

    /// Describes the client together with its REA.
    SessionInfo info() const;
    SessionDetail detail() const;
    /// These two leave out what is about the REA.
    virtual SessionInfo clientInfo() const = 0;
    SessionDetail clientDetail() const { return {clientInfo(), clientCalls()}; }
    virtual ClientActivity activity() const = 0;
    /// Returns null if it has no REA.
    virtual Instance *instance() const = 0;
    /// Returns null unless its REA works in a case.
    virtual Desk *desk() const = 0;
    /// Identifies a connector through all its sessions. It is empty for a client over HTTP.
    virtual QString connectorId() const = 0;

    virtual void end(EndReason reason, const Text &detail = {}) = 0;
    /// Stops its REA in a case, and leaves the sessions that use it open. Their next call gets a
    /// new REA.
    Result<> stopRea(EndReason reason, const Text &detail = {}) const;
    /// Numbers a rescued call that another row has listed until now.
    virtual quint64 nextCallNumber() = 0;
    /// Cancels the call with this number, or all calls, and returns how many there were.
    qsizetype cancel(std::optional<quint64> number);
    /// A row that is kept alive never times out, and never loses its slot.
    void setKeptAlive(bool isKept);
    /// While a row is paused its tool calls are held, unless REA has them already.
    virtual void setPaused(bool isPaused) = 0;
    /// Makes a request of the host's own. It isn't listed as a call, and restarts no timer.
    virtual void ask(const QString &method, const QJsonObject &params,
                     const Call::Callback &done) = 0;
    /// Takes up the settings again, after a change.
    virtual void applySettings() = 0;

    const QString &id() const { return m_info.id; }
    const QString &caseName() const { return m_info.caseName; }

    bool isPaused() const { return m_info.isPaused; }
    bool isKeptAlive() const { return m_info.keptAlive; }

signals:
    void changed();
    /// Emitted once, when the row must leave the list of live ones.
    void finished();

protected:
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
