#include "bridge/registry/slot_allocator.h"

#include "bridge/instance/instance.h"
#include "bridge/session/session.h"
#include "bridge/workspace/workspace.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {
namespace {

Desk *deskOfInstance(const Instance *instance)
{
    const auto *workspace = qobject_cast<Workspace *>(instance->parent());
    return workspace ? workspace->deskOf(instance) : nullptr;
}

} // namespace

SlotAllocator::SlotAllocator(Context context, ProcessFactory makeProcess,
                             const QList<SessionRow *> &rows)
    : m_context(std::move(context))
    , m_makeProcess(std::move(makeProcess))
    , m_rows(rows)
    , m_spare(m_context.scheduler)
    , m_nextAllocation(m_context.scheduler.makeTimer([this] { allocate(); }))
{
    connect(&m_spare, &WarmSpare::backOffEnded, this, &SlotAllocator::allocate);
}

void SlotAllocator::applySettings(const SessionConfig &old)
{
    m_isStopped = false;
    const SessionConfig &now = m_context.config;
    const bool hasLaunchChanged = old.launchSettings != now.launchSettings;
    const bool isSpareOld = m_spare.instance() && m_spare.instance()->process().hasOldLaunch();
    if (!now.warmSpare || hasLaunchChanged || isSpareOld || old.stopGrace != now.stopGrace)
        m_spare.discard();
    if (hasLaunchChanged)
        setStartRecord({});
    if (now.caseInUse != old.caseInUse)
        m_expected = {.caseName = now.caseInUse};
    if (m_spare.instance() && m_spare.instance()->request() != now.complete(m_expected))
        m_spare.discard();
}

void SlotAllocator::expect(const LaunchRequest &request)
{
    m_expected = request;
    if (!m_spare.instance() || m_spare.instance()->request() == m_context.config.complete(request))
        return;
    carryOut({SlotDecision::Action::KillSpare});
    allocate();
}

QList<Session *> SlotAllocator::stop()
{
    m_isStopped = true;
    m_spare.discard();
    QList<Session *> waiting;
    for (const Waiter &waiter : std::exchange(m_waiters, {})) {
        if (waiter.session)
            waiting.append(waiter.session);
    }
    return waiting;
}

void SlotAllocator::enqueue(Session &session)
{
    m_waiters.push_back({.session = &session, .since = m_context.scheduler.now()});
    allocate();
}

void SlotAllocator::enqueue(Desk &desk)
{
    m_waiters.push_back({.desk = &desk, .since = m_context.scheduler.now()});
    connect(&desk, &Desk::ended, this, [this, &desk] {
        std::erase_if(m_waiters, [&desk](const Waiter &each) { return each.desk == &desk; });
    });
    allocate();
}

void SlotAllocator::remove(const Session &session)
{
    std::erase_if(m_waiters, [&session](const Waiter &each) { return each.session == &session; });
}

void SlotAllocator::allocate()
{
    // Carrying out a decision may call this function again. The loop sees any such change, because
    // it takes a new snapshot for each decision.
    if (std::exchange(m_isAllocating, true))
        return;
    while (true) {
        const SlotDecision decision = SlotPolicy::decide(snapshot(), m_context.scheduler.now());
        if (decision.action == SlotDecision::Action::None)
            break;
        carryOut(decision);
    }
    m_isAllocating = false;
    if (m_waiters.empty())
        m_nextAllocation->stop();
    else
        m_nextAllocation->start(50ms);
}

SlotSnapshot SlotAllocator::snapshot() const
{
    const SessionConfig &settings = m_context.config;
    SlotSnapshot now{.limits = settings.slotLimits,
                     .startTimeout = settings.startTimeout,
                     .wantsSpare = settings.warmSpare && !m_isStopped && !m_spare.isBackingOff(),
                     .lastYieldAt = m_lastYieldAt};
    const Instance *spare = m_spare.instance();
    for (const Waiter &waiter : m_waiters) {
        now.waiters.push_back(
            {.since = waiter.since,
             .fitsSpare = spare && spare->request() == settings.complete(requestOf(waiter)),
             .hasEvicted = waiter.hasEvicted,
             .isPlainHttp = waiter.session && waiter.session->activity().isPlainHttp,
             .isDesk = waiter.desk != nullptr});
    }
    for (const Instance *instance : m_instances) {
        SlotHolder holder{.isStopping = instance->isStopping(), .isSpare = instance == spare};
        if (const Desk *desk = deskOfInstance(instance))
            holder.desk = desk->activity();
        else if (const SessionRow *row = rowOf(instance))
            holder.client = row->activity();
        now.holders.push_back(holder);
    }
    return now;
}

LaunchRequest SlotAllocator::requestOf(const Waiter &waiter) const
{
    return waiter.desk ? waiter.desk->request() : waiter.session->seat().request();
}

void SlotAllocator::carryOut(const SlotDecision &decision)
{
    const auto evict = [&](EndReason reason) {
        m_waiters[decision.waiter].hasEvicted = true;
        rowOf(m_instances.at(decision.holder))->end(reason);
    };
    switch (decision.action) {
    case SlotDecision::Action::None:
        break;
    case SlotDecision::Action::GiveSpare:
    case SlotDecision::Action::StartInstance:
        admit(decision.waiter);
        break;
    case SlotDecision::Action::KillSpare: {
        // A spare has nothing to clean up, and one that is still starting is slow to stop.
        Instance *spare = m_spare.instance();
        m_spare.discard();
        spare->process().child().kill();
        break;
    }
    case SlotDecision::Action::StopSpare:
        m_spare.discard();
        break;
    case SlotDecision::Action::StartSpare:
        m_spare.launch(*makeInstance(SessionIds::generate(), m_expected));
        break;
    case SlotDecision::Action::Yield:
        m_lastYieldAt = m_context.scheduler.now();
        evict(EndReason::Yielded);
        break;
    case SlotDecision::Action::Reclaim:
        evict(EndReason::Reclaimed);
        break;
    case SlotDecision::Action::StopDesk: {
        m_waiters[decision.waiter].hasEvicted = true;
        Desk *desk = deskOfInstance(m_instances.at(decision.holder));
        desk->stop(EndReason::ParkEvicted,
                   desk->isParked() ? QString() : u"idle, and its slot was needed"_s);
        break;
    }
    case SlotDecision::Action::TrimParked:
        deskOfInstance(m_instances.at(decision.holder))
            ->stop(EndReason::ParkEvicted, u"parked, and too many others were"_s);
        break;
    case SlotDecision::Action::Refuse:
    case SlotDecision::Action::RefusePlainHttp:
        refuse(m_waiters[decision.waiter],
               decision.action == SlotDecision::Action::RefusePlainHttp);
        break;
    }
}

void SlotAllocator::refuse(Waiter waiter, bool isPlainHttp)
{
    const QString limit = m_context.config.slotLimits.explain(isPlainHttp);
    emit limitReached(waiter.desk ? waiter.desk->lastClient().transport
                                  : waiter.session->transport());
    if (waiter.session)
        return waiter.session->refuse({SessionRefusal::Kind::TooManySessions, limit});
    waiter.desk->refuse(
        u"There is no room for another REA, and none of the running ones can be stopped without a "
        u"loss. %1 "
        "Ask the user to end a session that \"rea-bridge sessions\" lists, or to raise max_sessions."_s
            .arg(limit));
}

/// Gives this waiter the spare, or a new instance if there is no spare.
void SlotAllocator::admit(size_t waiter)
{
    const Waiter admitted = m_waiters[waiter];
    m_waiters.erase(m_waiters.begin() + static_cast<qsizetype>(waiter));
    const LaunchRequest request = requestOf(admitted);
    // A chat's next sample is seldom in another REA's temporary folder again.
    m_expected = request;
    m_expected.borrowedFolder.clear();
    Session *session = admitted.session;
    const SessionIds ids = session ? session->ids() : admitted.desk->ids();

    // One id should find all the log lines of a session and of its REA.
    Instance *instance = m_spare.take();
    if (!instance)
        instance = makeInstance(ids, request);
    else if (session && !session->isOpen()) // It isn't listed yet, so its ids can still change.
        session->setIds(instance->ids());
    else
        m_context.logger.with(ids.logFields())
            .info(u"took the warm spare"_s, {{u"spare_id"_s, instance->ids().session}});
    connect(instance, &Instance::ended, this, [this, instance](const SessionEnd &end) {
        const bool wasForeseen = !instance->process().obstacle().isEmpty();
        if (end.reason == EndReason::StartFailed)
            setStartRecord({wasForeseen ? m_startRecord.unexpectedFailure : end.detail, {}});
    });
    if (session)
        session->seat().workspace().assign(session->seat(), *instance);
    else
        admitted.desk->take(*instance);
}

Instance *SlotAllocator::makeInstance(const SessionIds &ids, const LaunchRequest &request)
{
    auto *instance = new Instance(
        ids, m_context.config.complete(request),
        std::unique_ptr<ChildProcess>(m_makeProcess(m_context.config.keeperPath)), m_context, this);
    m_instances.append(instance);
    connect(instance, &Instance::gone, this, [this, instance] {
        m_instances.removeOne(instance);
        instance->deleteLater();
        allocate();
        emit freed();
    });
    connect(instance, &Instance::firstMessageReceived, this, [this, instance] {
        // A start with a client's or a case's own variables says nothing about the obstacles of
        // other starts.
        const bool isTypical =
            instance->request().variables.isEmpty() && instance->request().caseName.isEmpty();
        setStartRecord({{}, isTypical ? instance->process().obstacle() : m_startRecord.falseAlarm});
    });
    return instance;
}

SessionRow *SlotAllocator::rowOf(const Instance *instance) const
{
    for (SessionRow *row : m_rows) {
        if (row->instance() == instance)
            return row;
    }
    return nullptr;
}

void SlotAllocator::setStartRecord(const StartRecord &record)
{
    if (std::exchange(m_startRecord, record) != record)
        emit startRecordChanged(record);
}

} // namespace bridge
