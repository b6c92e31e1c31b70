#include "bridge/workspace/instance_row.h"

#include "bridge/instance/instance.h"
#include "bridge/workspace/desk.h"
#include "bridge/workspace/seat.h"

namespace bridge {

InstanceRow::InstanceRow(const Seat &last, Instance &instance, Desk *desk, QObject *parent)
    : SessionRow(parent)
    , m_instance(&instance)
    , m_desk(desk)
    , m_connectorId(last.client().identity.connectorId)
    , m_logger(last.client().logger)
{
    SessionDetail session = last.session().clientDetail();
    m_info = std::move(session.info);
    m_info.isRunaway = false;
    m_calls = std::move(session.calls);
    for (const CallInfo &call : m_calls + last.session().info().rescuedCalls)
        m_lastNumber = std::max(m_lastNumber, call.number);
    follow();
}

InstanceRow::InstanceRow(Desk &desk, QObject *parent)
    : SessionRow(parent)
    , m_instance(desk.instance())
    , m_desk(&desk)
    , m_logger(m_instance->logger())
{
    const SessionInfo &last = desk.lastClient();
    m_info = {.id = SessionIds::generate().session,
              .transport = last.transport,
              .caseName = last.caseName,
              .client = last.client,
              .protocolVersion = last.protocolVersion,
              .startedAt = QDateTime::currentDateTimeUtc(),
              .hasCalledTool = true,
              .end = m_instance->howItEnded()};
    follow();
}

void InstanceRow::follow()
{
    connect(m_instance, &Instance::changed, this, &InstanceRow::onChanged);
    if (m_desk)
        connect(m_desk, &Desk::changed, this, &InstanceRow::noteChange);
}

bool InstanceRow::isServing() const
{
    return m_desk && m_instance && !m_instance->isStopping();
}

void InstanceRow::onChanged()
{
    if (!m_instance)
        return;
    // A REA that has outlived its session ends for a reason of its own.
    if (m_desk && m_instance->howItEnded())
        m_info.end = m_instance->howItEnded();
    noteChange();
    if (m_instance->state() == Instance::State::Gone)
        emit finished();
}

void InstanceRow::handOver()
{
    // The list of ended sessions still says which REA and target this one had.
    m_instance->process().describe(m_info);
    m_info.observed = m_instance->calls().observed();
    std::exchange(m_desk, nullptr)->disconnect(this);
    std::exchange(m_instance, nullptr)->disconnect(this);
    emit finished();
}

Desk *InstanceRow::desk() const
{
    return m_desk;
}

ClientActivity InstanceRow::activity() const
{
    const SessionState serving = m_desk && !m_desk->isParked() && m_desk->activity().isWorking
                                     ? SessionState::Busy
                                     : SessionState::Parked;
    return {.state = isServing() ? serving : SessionState::Stopping,
            .hasCalledTool = m_info.hasCalledTool,
            .isPlainHttp = m_info.isPlainHttp()};
}

SessionInfo InstanceRow::clientInfo() const
{
    SessionInfo info = m_info;
    info.state = activity().state;
    info.idleDeadline = m_desk ? m_desk->parkedUntil() : std::nullopt;
    if (isServing()) {
        info.end.reset();
        info.keptAlive = m_desk->isKeptAlive();
    }
    return info;
}

void InstanceRow::end(EndReason reason, const Text &detail)
{
    if (isServing())
        m_desk->stop(reason, detail);
}

void InstanceRow::setPaused(bool isPaused)
{
    m_info.isPaused = isPaused;
    noteChange();
}

void InstanceRow::ask(const QString &method, const QJsonObject &params, const Call::Callback &done)
{
    if (m_instance && m_instance->isServing())
        m_instance->calls().ask(method, params, done);
    else
        done(failure(ErrorCode::WrongState, trText("That session has ended.")));
}

} // namespace bridge
