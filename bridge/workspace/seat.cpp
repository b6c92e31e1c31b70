#include "bridge/workspace/seat.h"

#include "bridge/instance/instance.h"
#include "bridge/protocol/listing_request.h"
#include "bridge/workspace/chat.h"
#include "bridge/workspace/desk.h"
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

Seat::~Seat() = default;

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
    connect(&instance.calls(), &ReaCalls::received, this, &Seat::received);
    instance.calls().setOwner(m_session.id());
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
    emit unblocked();
}

void Seat::beginWork()
{
    disconnectInstance();
    m_carried.clear();
    m_chat = std::make_unique<Chat>(*this);
    if (Instance *own = std::exchange(m_instance, nullptr)) {
        // From now on the bridge keeps the subscriptions, and passes on what any REA has for them.
        own->calls().takeCalls([](const Call &call) { return call.request.isSubscription; });
        const bool isLikeTheBridges =
            m_client.handshake.initialize
            && ClientKind::of({}, m_client.handshake) == ClientKind::plain();
        Desk &desk = m_workspace.addDesk(
            {own->request(), own->process().fit(), {}, !isLikeTheBridges}, *m_chat);
        m_chat->keepFirstDesk(&desk);
        desk.take(*own, std::exchange(m_listedTools, {}));
    }
    emit workBegan();
}

void Seat::dropInstance()
{
    disconnectInstance();
    m_listedTools.clear();
    if (Instance *old = std::exchange(m_instance, nullptr)) {
        m_carried += old->calls().takeCalls(std::not_fn(std::mem_fn(&Call::isOwn)));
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
    const Desk *desk = m_chat ? m_chat->shownDesk() : nullptr;
    return desk ? desk->instance() : m_instance.get();
}

Instance *Seat::ownRea() const
{
    const Desk *desk = m_chat ? m_workspace.privateDeskOf(*m_chat) : nullptr;
    Instance *own = desk ? desk->instance() : m_instance.get();
    return own && own->isServing() ? own : nullptr;
}

bool Seat::isReady() const
{
    return m_instance && m_instance->isServing();
}

} // namespace bridge
