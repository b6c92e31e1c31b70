#include "bridge/workspace/desk.h"

#include "bridge/instance/instance.h"
#include "bridge/workspace/chat.h"
#include "bridge/workspace/route.h"
#include "bridge/workspace/seat.h"
#include "bridge/workspace/workspace.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

Desk::Desk(Workspace &workspace, const Plan &plan, const Chat &first)
    : QObject(&workspace)
    , m_workspace(workspace)
    , m_request(plan.request)
    , m_fit(plan.fit)
    , m_isPrivate(plan.isPrivate)
    , m_firstSession(first.client().sessionId)
    , m_ids(first.seat().client().ids)
    , m_handshake(plan.isPrivate ? first.seat().client().handshake : Handshake::ofBridge())
    , m_target(workspace, plan.sample)
    , m_lastClient(first.seat().session().clientInfo())
    , m_lastUsed(workspace.context().scheduler.now())
    , m_parkTimer(workspace.context().scheduler, [this] { stop(EndReason::ParkExpired); })
{
    connect(&m_target, &DeskTarget::changed, this, &Desk::changed);
    connect(&m_target, &DeskTarget::changed, this, &Desk::reviewSoon);
    connect(&m_target, &DeskTarget::lost, this, &Desk::onLost);
    connect(&m_target, &DeskTarget::spoilt, this,
            [this](const Text &why) { retire(EndReason::Replaced, why); });
    connect(&m_target, &DeskTarget::restored, this, [this] {
        m_hasWorked = true;
        noteEvent("restored"_L1, m_target.sample().path);
    });
}

void Desk::take(Instance &instance, const QByteArray &listedTools)
{
    m_instance = &instance;
    m_listedTools = listedTools;
    m_state = State::Starting;
    m_workspace.own(instance);
    instance.calls().setOwner(m_isPrivate ? m_firstSession : QString());
    connect(&instance, &Instance::changed, this, &Desk::onInstanceChanged);
    connect(&instance, &Instance::ready, this, &Desk::onReady);
    connect(&instance, &Instance::unblocked, &m_workspace, &Workspace::unblocked);
    connect(&instance.calls(), &ReaCalls::released, this, [this](const Call &call) {
        if (!call.isOwn())
            m_lastUsed = m_workspace.context().scheduler.now();
        if (m_state == State::Retired || !m_workspace.hasChatAt(*this))
            reviewSoon();
    });
    m_workspace.connectChatsTo(*this);
    if (instance.isServing())
        onReady();
    else
        instance.prepare(m_handshake);
    emit changed();
}

void Desk::onReady()
{
    const auto begin = [this](const QByteArray &tools) {
        if (m_instance->isStopping())
            return;
        CaseWork &work = m_instance->beginWork(SessionIds::generate().session, tools);
        m_target.follow(work);
        connect(&work, &CaseWork::sent, this, [this] { m_hasWorked = true; });
        connect(&work, &CaseWork::noted, this, &Desk::noteEvent);
        connect(&work, &CaseWork::spent, this, &Desk::onSpent);
        m_state = std::max(m_state, State::Serving);
        reviewSoon();
        emit changed();
    };
    m_fit = m_instance->process().fit();
    if (m_firstRequest)
        m_instance->calls().learnProtocol(*std::exchange(m_firstRequest, {}));
    if (m_isPrivate || !m_listedTools.isEmpty())
        return begin(std::exchange(m_listedTools, {}));
    m_instance->calls().ask(toolList.method, {}, [this, begin](const Result<QByteArray> &reply) {
        if (reply)
            emit listed(*reply);
        begin(reply.value_or(QByteArray()));
    });
}

void Desk::refuse(const Text &why)
{
    finish(why);
}

void Desk::hold(Call &call)
{
    m_calls.removeIf([this](const std::weak_ptr<Call> &each) {
        const CallPtr held = each.lock();
        return !held || held->state >= Call::State::Running || held->route->desk != this;
    });
    m_calls.append(call.weak_from_this());
    call.route->desk = this;
    if (m_isPrivate && m_state == State::Waiting && !m_firstRequest)
        m_firstRequest = call.request;
    if (m_isParked)
        reviewSoon();
}

void Desk::requestInstance()
{
    if (m_state == State::Waiting && !std::exchange(m_hasAskedForSlot, true))
        emit m_workspace.needsInstance(*this);
}

QList<CallPtr> Desk::waitingCalls() const
{
    QList<CallPtr> calls;
    for (const std::weak_ptr<Call> &each : m_calls) {
        if (const CallPtr call = each.lock();
            call && call->state < Call::State::Running && call->route->desk == this)
            calls.append(call);
    }
    return calls;
}

bool Desk::makeReady(const Call &call, const Chat &chat)
{
    if (m_state == State::Ended || !m_instance || !m_instance->work() || m_isSettingUp
        || m_target.isChanging())
        return false;
    const QList<Message> &setUp = chat.setUpCalls();
    const auto lacking = std::find_if(setUp.begin(), setUp.end(), [&](const Message &each) {
        return !m_setUp.contains(chat.client().sessionId, each.bytes);
    });
    const bool opens = call.route->purpose == Purpose::Open;
    const bool needsTarget = !opens && call.route->handles.isEmpty() && !m_target.isOpen();
    // A REA that writes a checkpoint as it exits keeps that checkpoint locked until it has gone.
    if ((opens || needsTarget) && m_workspace.isCheckpointLocked(*this))
        return false;
    if (lacking == setUp.end() && !needsTarget)
        return true;
    // The guard of a chat that is paused would let nothing pass.
    if (chat.seat().session().isPaused())
        return false;
    if (lacking != setUp.end())
        repeatSetUp(chat, *lacking);
    else
        m_target.restore(chat.client());
    return false;
}

void Desk::repeatSetUp(const Chat &chat, const Message &call)
{
    m_isSettingUp = true;
    m_instance->work()->target().repeat(
        call, chat.client(),
        [this, session = chat.client().sessionId, bytes = call.bytes](const Result<> &done) {
            // If it has failed, so will the chat's call that depends on it, and REA says why.
            if (done || done.error().code() != ErrorCode::Interrupted)
                m_setUp.insert(session, bytes);
            m_isSettingUp = false;
            emit changed();
        });
}

void Desk::noteSetUp(const Chat &chat, const Message &call)
{
    m_setUp.insert(chat.client().sessionId, call.bytes);
}

void Desk::welcome(const Chat &chat)
{
    m_lastClient = chat.seat().session().clientInfo();
    m_lastUsed = m_workspace.context().scheduler.now();
    if (std::exchange(m_isParked, false))
        noteEvent("handed_over"_L1);
    m_parkTimer.stop();
}

void Desk::removeChat(const Chat &chat)
{
    m_setUp.remove(chat.client().sessionId);
    if (m_instance && m_state < State::Ended)
        m_instance->calls().removeClient(chat.client().sessionId);
    review();
}

void Desk::onLost(const Sample &sample, const Text &why)
{
    noteEvent("restore_failed"_L1, why.english());
    for (const CallPtr &call : waitingCalls()) {
        if (call->route->namesSample) {
            call->route->failure = why;
        } else if (call->route->purpose != Purpose::Open) {
            call->route->sample = {};
            if (Chat *chat = m_workspace.chatOf(call->clientId))
                chat->loseSample(sample, why);
        }
    }
}

void Desk::onSpent(const Text &why)
{
    if (m_state != State::Serving)
        return;
    // A call whose own preparation has spent two REAs would go on doing that for ever.
    for (const CallPtr &call : waitingCalls()) {
        if (std::exchange(call->route->hasMetSpentRea, true))
            call->route->failure = trText("REA had to be replaced twice: %1").arg(why.asSentence());
    }
    noteEvent("replaced"_L1, why.english());
    retire(EndReason::Replaced, why);
}

void Desk::stop(EndReason reason, const Text &detail)
{
    if (m_instance)
        m_instance->end(reason, detail);
    else
        finish(SessionEnd::now(reason, detail).detail);
}

void Desk::retire(EndReason reason, const Text &detail)
{
    if (m_state >= State::Retired)
        return;
    if (!m_instance)
        return finish({});
    m_state = State::Retired;
    m_retirement = SessionEnd::now(reason, detail);
    reviewSoon();
    emit changed();
}

void Desk::setAside()
{
    m_isSetAside = true;
    review();
}

void Desk::setKeptAlive(bool isKept)
{
    m_isKept = isKept;
    review();
}

void Desk::onInstanceChanged()
{
    const std::optional<SessionEnd> &end = m_instance->howItEnded();
    if (end && m_state != State::Ended) {
        if (m_isParked)
            noteEvent("park_ended"_L1, end->detail.english());
        const bool isOurOwnDoing = end->reason == EndReason::ParkEvicted || m_retirement;
        finish(isOurOwnDoing ? Text() : trText("REA has ended: %1").arg(end->detail.asSentence()));
    } else if (m_isParked) {
        reviewSoon(); // A rescued call may have ended.
    }
}

void Desk::finish(const Text &failure)
{
    if (std::exchange(m_state, State::Ended) == State::Ended)
        return;
    m_parkTimer.stop();
    for (const CallPtr &call : waitingCalls()) {
        call->instance = nullptr;
        if (!failure.isEmpty())
            call->route->failure = failure;
    }
    emit ended();
    emit changed();
}

void Desk::reviewSoon()
{
    if (std::exchange(m_isReviewDue, true))
        return;
    m_workspace.context().scheduler.callAfter(0ms, this, [this] {
        m_isReviewDue = false;
        review();
    });
}

void Desk::review()
{
    if (m_state == State::Ended)
        return;
    const bool isNeeded = m_workspace.hasChatAt(*this) || !waitingCalls().isEmpty();
    // The sample that it was meant for has never been opened, so it is free for another.
    if (m_target.isFresh() && !m_workspace.wantsSampleOf(*this) && waitingCalls().isEmpty())
        m_target.setSample({});
    if (m_state == State::Waiting) {
        if (waitingCalls().isEmpty())
            finish({});
    } else if (m_retirement && !isWorking() && !isIrreplaceable()) {
        stop(m_retirement->reason, m_retirement->detail);
    } else if (isNeeded) {
        m_isParked = false;
        m_parkTimer.stop();
    } else if (m_isSetAside) {
        stop(EndReason::CaseReset);
    } else if (!m_hasWorked && !isWorking()) {
        stop(EndReason::Yielded);
    } else {
        updateParking();
    }
}

void Desk::updateParking()
{
    const std::chrono::seconds parkTime = m_workspace.settings().parkTime;
    const bool hasGrant = m_isPrivate && isIrreplaceable();
    if (parkTime == 0s && !isWorking() && !hasGrant)
        return stop(EndReason::ParkExpired, u"no chat uses it, and its case parks no REA"_s);
    const bool wasParked = std::exchange(m_isParked, true);
    const std::optional<Clock::time_point> deadline = m_parkTimer.deadline();
    if (m_isKept || hasGrant || isWorking())
        m_parkTimer.stop();
    else
        m_parkTimer.run(parkTime);
    if (!wasParked) {
        m_lastUsed = m_workspace.context().scheduler.now();
        noteEvent("parked"_L1);
    }
    if (!wasParked || deadline != m_parkTimer.deadline())
        emit changed();
}

bool Desk::isWorking() const
{
    const auto isWork = [](const Call &call) {
        return !call.isOwn() && !call.request.isSubscription;
    };
    const QList<CallPtr> waiting = waitingCalls();
    // A call that a pause holds is no work, or it could keep this slot from others for days.
    const auto isDue = [this](const CallPtr &call) {
        const Chat *chat = m_workspace.chatOf(call->clientId);
        return !chat || !chat->seat().session().isPaused();
    };
    return m_target.isRestoring() || std::any_of(waiting.begin(), waiting.end(), isDue)
           || (m_instance && m_instance->calls().running().hasAny(isWork));
}

bool Desk::worksForOtherThan(const Chat &chat) const
{
    const auto isOthers = [&chat](const Call &call) {
        return !call.isOwn() && call.clientId != chat.client().sessionId;
    };
    const QList<CallPtr> waiting = waitingCalls();
    return std::any_of(waiting.begin(), waiting.end(),
                       [&](const CallPtr &call) { return isOthers(*call); })
           || (m_instance && m_instance->calls().running().hasAny([&](const Call &call) {
                  return isOthers(call) && !call.info.isRescued;
              }));
}

bool Desk::isIrreplaceable() const
{
    const CaseWork *work = m_instance ? m_instance->work() : nullptr;
    if (!work)
        return false;
    const std::optional<Sharing> &sharing = m_instance->calls().sharing();
    const bool holdsGrant =
        m_isPrivate && (work->awaitsAnswer() || (sharing && sharing->wasAnyAccepted()));
    return holdsGrant || work->target().isIrreplaceable();
}

DeskActivity Desk::activity() const
{
    // A parked REA with no sample has nothing to lose, so it is the first to make room.
    const bool isEmpty = m_isParked && m_target.sample().isNone();
    return {.isParked = m_isParked,
            .isWorking = isWorking(),
            .isSpared = m_isKept || isIrreplaceable() || m_workspace.hasKeptChatAt(*this),
            .lastUsed = isEmpty ? Clock::time_point() : m_lastUsed};
}

bool Desk::serves(const Sample &sample) const
{
    return m_state <= State::Serving && m_target.sample() == sample;
}

bool Desk::isOpenTo(const QByteArray &fit) const
{
    return m_state <= State::Serving && !m_isPrivate && !m_isSetAside && m_fit == fit;
}

bool Desk::isPrivateTo(const Chat &chat) const
{
    return m_isPrivate && m_firstSession == chat.client().sessionId;
}

Instance *Desk::instance() const
{
    return m_instance;
}

void Desk::noteEvent(QLatin1StringView event, const QString &detail)
{
    if (!m_instance)
        return;
    // The detail may name a sample, which comes from a message's body. So only the journal gets it.
    m_instance->logger().info(u"case event"_s, {{u"case"_s, m_request.caseName},
                                                {u"event"_s, event},
                                                {u"session_id"_s, m_lastClient.id},
                                                {u"pid"_s, m_instance->process().child().pid()}});
    const CaseWork *work = m_instance->work();
    if (m_workspace.settings().keepsJournal)
        m_workspace.recorder().noteEvent(event, detail, {m_lastClient.id, m_lastClient.client.name},
                                         work ? work->target().target() : Target());
}

} // namespace bridge
