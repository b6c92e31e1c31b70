#pragma once

#include "bridge/model/idle_timer.h"
#include "bridge/workspace/session_row.h"

namespace bridge {

class Seat;

/// Lists an instance that no session uses, under the id and the calls of its last one. That
/// instance is *parked* for as long as it serves, and is otherwise on its way out.
class InstanceRow : public SessionRow
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::InstanceRow)

public:
    /// `last` is the seat of the session that has just ended.
    InstanceRow(const Seat &last, QObject *parent);

    bool isParked() const;
    /// Finishes the row, because its REA has a new session. The row's `detail` then stays as it is.
    void handOver();

    ClientActivity activity() const override;
    Instance *instance() const override { return m_instance; }
    QString connectorId() const override { return m_connectorId; }
    void end(EndReason reason, const Text &detail = {}) override;
    void setPaused(bool isPaused) override;
    void ask(const QString &method, const QJsonObject &params, const Call::Callback &done) override;
    void applySettings() override;

private:
    SessionInfo clientInfo() const override;
    QList<CallInfo> clientCalls() const override { return m_calls; }
    const Logger &logger() const override { return m_logger; }
    void onInstanceChanged();
    void runUnguarded();

    Instance *m_instance;
    const QString m_connectorId;
    const Logger m_logger;
    QList<CallInfo> m_calls;
    std::optional<Clock::time_point> m_parkedAt; ///< It stays set when the parking has ended.
    bool m_hasParkingEnded = false;
    IdleTimer m_parkTimer;
};

} // namespace bridge
