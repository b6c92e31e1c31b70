#include "bridge/workspace/instance_row.h"

#include "bridge/instance/instance.h"
#include "bridge/workspace/seat.h"

using namespace Qt::StringLiterals;

namespace bridge {

InstanceRow::InstanceRow(const Seat &last, QObject *parent)
    : SessionRow(parent)
    , m_instance(last.instance())
    , m_connectorId(last.client().identity.connectorId)
    , m_logger(last.client().logger)
    , m_parkTimer(last.context().scheduler, [this] { end(EndReason::ParkExpired); })
{
    SessionDetail session = last.session().clientDetail();
    m_info = std::move(session.info);
    m_info.isRunaway = false;
    m_calls = std::move(session.calls);
    connect(m_instance, &Instance::changed, this, &InstanceRow::onInstanceChanged);
    connect(&m_instance->calls(), &ReaCalls::needsGuard, this, &InstanceRow::runUnguarded);
    if (isParked())
        m_parkedAt = last.context().scheduler.now();
}

bool InstanceRow::isParked() const
{
    return m_instance && m_instance->isServing();
}

void InstanceRow::onInstanceChanged()
{
    // A parking ends for a reason of its own, which replaces that of the session.
    if (const std::optional<SessionEnd> &end = m_instance->howItEnded();
        end && m_parkedAt && !std::exchange(m_hasParkingEnded, true)) {
        m_info.end = end;
        m_instance->work()->noteEvent("park_ended"_L1, end->detail.english());
    }
    if (isParked() && !m_info.keptAlive && m_instance->calls().rescued().isEmpty())
        m_parkTimer.run(m_instance->work()->settings().parkTime);
    else
        m_parkTimer.stop();
    noteChange();
    if (m_instance->state() == Instance::State::Gone)
        emit finished();
}

/// A restore may outlast the session that began it. With no session there is no guard to ask, so
/// the restore goes on only if a guard would let everything pass. Otherwise the next session's
/// guard decides.
void InstanceRow::runUnguarded()
{
    if (!isParked() || m_info.isPaused
        || guardIn(m_instance->context().config).restricts(m_instance->process().sandbox()))
        return;
    for (const CallPtr &call : m_instance->calls().awaitingGuard())
        m_instance->calls().run(call);
}

void InstanceRow::handOver()
{
    // The list of ended sessions still says which REA and target this one had.
    m_instance->process().describe(m_info);
    m_info.observed = m_instance->calls().observed();
    m_info.treeRootPid = 0;
    m_parkTimer.stop();
    m_instance->calls().disconnect(this);
    std::exchange(m_instance, nullptr)->disconnect(this);
    emit finished();
}

ClientActivity InstanceRow::activity() const
{
    return {.state = isParked() ? SessionState::Parked : SessionState::Stopping,
            .hasCalledTool = m_info.hasCalledTool,
            .isKeptAlive = m_info.keptAlive,
            .isPlainHttp = m_info.isPlainHttp(),
            .hasRescuedCalls = m_instance && !m_instance->calls().rescued().isEmpty(),
            .parkedSince = m_parkedAt};
}

SessionInfo InstanceRow::clientInfo() const
{
    SessionInfo info = m_info;
    info.state = activity().state;
    info.idleDeadline = m_parkTimer.deadline();
    if (isParked())
        info.end.reset();
    return info;
}

void InstanceRow::end(EndReason reason, const Text &detail)
{
    if (isParked())
        m_instance->end(reason, detail);
}

void InstanceRow::setPaused(bool isPaused)
{
    m_info.isPaused = isPaused;
    applySettings();
}

void InstanceRow::ask(const QString &method, const QJsonObject &params, const Call::Callback &done)
{
    if (isParked())
        m_instance->calls().ask(method, params, done);
    else
        done(failure(ErrorCode::WrongState, trText("That session has ended.")));
}

void InstanceRow::applySettings()
{
    if (!isParked())
        return noteChange();
    onInstanceChanged();
    runUnguarded();
}

} // namespace bridge
