#include "bridge/workspace/seat.h"

#include "bridge/instance/instance.h"
#include "bridge/workspace/workspace.h"

namespace bridge {

Seat::Seat(SessionRow &session, Workspace &workspace, LaunchRequest request)
    : m_session(session)
    , m_workspace(workspace)
    , m_request(std::move(request))
    , m_client{.logger = workspace.context().logger}
{
    workspace.join(*this);
}

void Seat::requestInstance()
{
    if (!m_instance && !std::exchange(m_isSeeking, true))
        emit needsInstance();
}

void Seat::carry(Call &call)
{
    m_carried.removeIf([](const CallPtr &each) { return !each->caller; });
    m_carried.append(call.shared_from_this());
    call.moveTo(Call::State::Running);
}

void Seat::attach(Instance &instance)
{
    m_instance = &instance;
    m_isSeeking = false;
    connect(&instance, &Instance::ready, this, &Seat::onReady);
    connect(&instance, &Instance::changed, this, &Seat::changed);
    connect(&instance, &Instance::unblocked, this, &Seat::unblocked);
    connect(&instance, &Instance::refusedHandshake, this, &Seat::refusedHandshake);
    connect(&instance, &Instance::draining, this, &Seat::draining);
    connect(&instance, &Instance::ended, this, &Seat::ended);
    connect(&instance.process().output(), &ReaOutput::receiving, this, &Seat::receiving);
    connect(&instance.calls(), &ReaCalls::needsGuard, this, &Seat::fetchCallsForGuard);
    connect(&instance.calls(), &ReaCalls::received, this,
            [this](const Message &message, const QString &clientId) {
                if (clientId.isEmpty() || clientId == m_session.id())
                    emit received(message);
            });
    instance.calls().addClient(m_session.id());
    emit moved();
    if (instance.isServing())
        onReady(std::nullopt);
    else
        instance.prepare(m_client.handshake, m_client.startFields);
}

void Seat::onReady(const std::optional<Message> &answer)
{
    emit ready(answer);
    for (const CallPtr &call : std::exchange(m_carried, {})) {
        if (call->caller) {
            call->instance = m_instance;
            m_instance->calls().run(call);
        }
    }
    fetchCallsForGuard();
    emit unblocked();
}

void Seat::fetchCallsForGuard()
{
    for (const CallPtr &call : isReady() ? m_instance->calls().awaitingGuard() : QList<CallPtr>()) {
        if (!call->isWaiting()) {
            call->instance = m_instance;
            emit needsGuard(call);
        }
    }
}

void Seat::dropInstance()
{
    disconnectInstance();
    m_listedTools.clear();
    if (Instance *old = std::exchange(m_instance, nullptr)) {
        m_carried += old->calls().takeCallsOf(m_session.id());
        old->end(EndReason::Yielded);
        emit moved();
    }
}

void Seat::disconnectInstance()
{
    m_isSeeking = false;
    if (!m_instance)
        return;
    m_instance->disconnect(this);
    m_instance->calls().disconnect(this);
    m_instance->process().output().disconnect(this);
}

const Context &Seat::context() const
{
    return m_workspace.context();
}

Instance *Seat::instance() const
{
    return m_instance;
}

CaseWork *Seat::work() const
{
    return m_instance ? m_instance->work() : nullptr;
}

bool Seat::isReady() const
{
    return m_instance && m_instance->isServing();
}

} // namespace bridge
