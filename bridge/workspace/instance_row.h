#pragma once

#include "bridge/workspace/session_row.h"

#include <QPointer>

namespace bridge {

class Desk;
class Seat;

/// Lists a REA that no session's row shows. That REA is parked, or works for a chat beside that
/// chat's current one, or is on its way out.
class InstanceRow : public SessionRow
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::InstanceRow)

public:
    /// Takes the place of the session that has just ended, with its id and its calls. `desk` is
    /// null for a REA that was the session's own.
    InstanceRow(const Seat &last, Instance &instance, Desk *desk, QObject *parent);
    /// Lists a desk's REA under a new id.
    InstanceRow(Desk &desk, QObject *parent);

    /// Finishes the row, because a session shows its REA now. The row's `detail` then stays as it
    /// is.
    void handOver();

    ClientActivity activity() const override;
    Instance *instance() const override { return m_instance; }
    Desk *desk() const override;
    QString connectorId() const override { return m_connectorId; }
    void end(EndReason reason, const Text &detail = {}) override;
    void setPaused(bool isPaused) override;
    void ask(const QString &method, const QJsonObject &params, const Call::Callback &done) override;
    void applySettings() override { noteChange(); }
    SessionInfo clientInfo() const override;
    quint64 nextCallNumber() override { return ++m_lastNumber; }

private:
    QList<CallInfo> clientCalls() const override { return m_calls; }
    const Logger &logger() const override { return m_logger; }
    void follow();
    void onChanged();
    bool isServing() const;

    Instance *m_instance;
    QPointer<Desk> m_desk;
    const QString m_connectorId;
    const Logger m_logger;
    QList<CallInfo> m_calls;
    quint64 m_lastNumber = 0;
};

} // namespace bridge
