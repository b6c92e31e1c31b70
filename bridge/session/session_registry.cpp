#include "bridge/session/session_registry.h"

#include "bridge/session/case_instance.h"
#include "bridge/session/lazy_start.h"
#include "bridge/session/session.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

SessionRegistry::SessionRegistry(Logger logger, Scheduler &scheduler, ProcessFactory makeProcess,
                                 QObject *parent)
    : QObject(parent)
    , m_logger(std::move(logger))
    , m_scheduler(scheduler)
    , m_makeProcess(std::move(makeProcess))
    , m_cases(m_sessions, m_policy)
    , m_spare(scheduler)
    , m_nextAllocation(scheduler.makeTimer([this] { allocateSlots(); }))
{
    connect(&m_spare, &WarmSpare::backOffEnded, this, &SessionRegistry::allocateSlots);
}

SessionRegistry::~SessionRegistry()
{
    // The sessions and instances refer to the policy, so they must be destroyed before it.
    qDeleteAll(QObjectList(children()));
}

void SessionRegistry::setPolicy(SessionPolicy policy)
{
    m_isClosed = false;
    m_stopCause = {};
    const SessionPolicy old = std::exchange(m_policy, std::move(policy));
    m_cache.setFolder(m_policy.cacheFolder);
    const bool hasLaunchChanged = old.launchSettings != m_policy.launchSettings;
    const bool isSpareOld = m_spare.instance() && m_spare.instance()->hasOldLaunch();
    if (!m_policy.warmSpare || hasLaunchChanged || isSpareOld
        || old.stopGrace != m_policy.stopGrace)
        m_spare.discard();
    if (hasLaunchChanged)
        setStartRecord({});
    m_cases.endOrphans();
    for (Session *session : QList(m_sessions))
        session->applyPolicy();
    emit policyChanged();
    allocateSlots();
}

void SessionRegistry::addHistory(const QList<SessionInfo> &ended)
{
    for (const SessionInfo &info : ended) {
        const bool isListed =
            std::any_of(m_ended.begin(), m_ended.end(),
                        [&info](const auto &each) { return each.info.id == info.id; });
        if (!isListed && m_ended.size() < limits::endedSessions)
            m_ended.push_back({info});
    }
    emit changed();
}

Session *SessionRegistry::open(Transport transport, const LaunchRequest &request)
{
    auto *session = new Session(transport, m_policy, m_scheduler, m_logger, this);
    connect(session, &Session::needsInstance, this,
            [this, session, request] { enqueue(session, request); });
    connect(session, &Session::finished, this, [this, session] { onSessionFinished(session); });
    return session;
}

void SessionRegistry::startLazily(Session *session, const LaunchRequest &request,
                                  const Message &first, const QJsonObject &requestFields)
{
    if (m_isClosed)
        return session->refuse({SessionRefusal::Kind::BridgeStopped, m_stopCause});
    const LaunchRequest launch = m_policy.complete(request);
    new LazyStart(*session, launch, m_cache, m_cases, m_policy, m_scheduler);
    list(session);
    session->startHolding(first, launch, requestFields);
    if (session->transport() == Transport::Http)
        limitWaitingHttpSessions();
}

/// A session with no REA takes no slot, so nothing else bounds those that HTTP clients leave
/// behind.
void SessionRegistry::limitWaitingHttpSessions()
{
    QList<Session *> waiting = m_sessions;
    waiting.removeIf([](const Session *session) {
        return session->transport() != Transport::Http || session->state() != SessionState::Waiting;
    });
    if (waiting.size() > limits::waitingHttpSessions)
        waiting.first()->end(EndReason::Reclaimed);
}

void SessionRegistry::endAll(EndReason reason, bool force)
{
    m_isClosed = true;
    m_spare.discard();
    for (const Waiter &waiter : std::exchange(m_waiters, {}))
        waiter.session->refuse({SessionRefusal::Kind::BridgeStopped, m_stopCause});
    for (Session *session : QList(m_sessions))
        session->end(reason);
    if (force) {
        for (Instance *instance : std::as_const(m_instances))
            instance->kill();
    }
}

bool SessionRegistry::reloadAll()
{
    m_spare.discard();
    bool hasAskedAny = false;
    for (Instance *instance : std::as_const(m_instances)) {
        if (!instance->isStopping()) {
            instance->reload();
            hasAskedAny = true;
        }
    }
    allocateSlots();
    return hasAskedAny;
}

void SessionRegistry::setAllPaused(bool isPaused)
{
    m_areAllPaused = isPaused;
    m_pausedConnectors.clear();
    for (Session *session : QList(m_sessions))
        session->setPaused(isPaused);
}

void SessionRegistry::setPaused(Session &session, bool isPaused)
{
    if (const QString connector = session.caseClient().connectorId; !connector.isEmpty())
        m_pausedConnectors.insert(connector, isPaused);
    session.setPaused(isPaused);
}

void SessionRegistry::setKeptAlive(Session &session, bool isKept)
{
    session.setKeptAlive(isKept);
    allocateSlots(); // There may be one parked REA too many now.
}

Result<Approval> SessionRegistry::answer(const QString &approvalId, Approval::Answer answer)
{
    for (Instance *instance : std::as_const(m_instances)) {
        for (const Approval &approval : instance->gate().approvals()) {
            if (approval.id == approvalId) {
                instance->gate().answer(approvalId, answer);
                return approval;
            }
        }
    }
    return failure(ErrorCode::NotFound,
                   trText("No call waits for the approval \"%1\". It may have been answered, "
                          "cancelled by its client, or refused after two minutes.")
                       .arg(approvalId.left(200)));
}

void SessionRegistry::enqueue(Session *session, const LaunchRequest &request)
{
    if (m_isClosed)
        return session->refuse({SessionRefusal::Kind::BridgeStopped, m_stopCause});
    m_waiters.push_back({session, request, m_scheduler.now()});
    allocateSlots();
}

void SessionRegistry::allocateSlots()
{
    // Carrying out a decision may call this function again. The loop sees any such change, because
    // it takes a new snapshot for each decision.
    if (std::exchange(m_isAllocating, true))
        return;
    while (true) {
        const SlotDecision decision = SlotPolicy::decide(slotSnapshot(), m_scheduler.now());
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

SlotSnapshot SessionRegistry::slotSnapshot() const
{
    SlotSnapshot snapshot{.limits = m_policy.slotLimits,
                          .startTimeout = m_policy.startTimeout,
                          .wantsSpare =
                              m_policy.warmSpare && !m_isClosed && !m_spare.isBackingOff(),
                          .lastYieldAt = m_lastYieldAt};
    const Instance *spare = m_spare.instance();
    QStringList casesCalledIn;
    for (const Waiter &waiter : m_waiters) {
        if (waiter.session->firstHeld().value_or(Message()).isToolCall())
            casesCalledIn.append(waiter.session->caseName());
        snapshot.waiters.push_back(
            {.since = waiter.since,
             .fitsSpare = spare && spare->request() == m_policy.complete(waiter.request),
             .hasEvicted = waiter.hasEvicted,
             .isPlainHttp = waiter.session->activity().isPlainHttp});
    }
    for (const Instance *instance : m_instances) {
        const Session *session = sessionOf(instance);
        std::optional<ClientActivity> client =
            session ? std::optional(session->activity()) : std::nullopt;
        // A parked REA that didn't fit a waiting call is about to be replaced, so it goes first.
        if (client && client->parkedSince && casesCalledIn.contains(session->caseName()))
            client->parkedSince = Clock::time_point::min();
        snapshot.holders.push_back(
            {.isStopping = instance->isStopping(), .isSpare = instance == spare, .client = client});
    }
    return snapshot;
}

void SessionRegistry::carryOut(const SlotDecision &decision)
{
    const auto evict = [&](EndReason reason) {
        m_waiters[decision.waiter].hasEvicted = true;
        sessionOf(m_instances.at(decision.holder))->end(reason);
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
        spare->kill();
        break;
    }
    case SlotDecision::Action::StopSpare:
        m_spare.discard();
        break;
    case SlotDecision::Action::StartSpare: {
        const SessionIds ids = SessionIds::generate();
        m_spare.launch(*makeInstance(m_lastRequest, ids), ids);
        break;
    }
    case SlotDecision::Action::Yield:
        m_lastYieldAt = m_scheduler.now();
        evict(EndReason::Yielded);
        break;
    case SlotDecision::Action::Reclaim:
        evict(EndReason::Reclaimed);
        break;
    case SlotDecision::Action::StopParked:
        evict(EndReason::ParkEvicted);
        break;
    case SlotDecision::Action::TrimParked:
        sessionOf(m_instances.at(decision.holder))
            ->end(EndReason::ParkEvicted, u"parked, and too many others were"_s);
        break;
    case SlotDecision::Action::Refuse:
    case SlotDecision::Action::RefusePlainHttp: {
        Session *session = m_waiters[decision.waiter].session;
        emit limitReached(session->transport());
        session->refuse({SessionRefusal::Kind::TooManySessions,
                         m_policy.slotLimits.explain(decision.action
                                                     == SlotDecision::Action::RefusePlainHttp)});
        break;
    }
    }
}

/// Gives this waiter the spare, or a new instance if there is no spare.
void SessionRegistry::admit(size_t waiter)
{
    Session *session = m_waiters[waiter].session;
    m_lastRequest = m_waiters[waiter].request;
    m_waiters.erase(m_waiters.begin() + static_cast<std::ptrdiff_t>(waiter));

    Instance *instance = m_spare.take();
    if (!instance)
        instance = makeInstance(m_lastRequest, session->ids());
    else if (session->isOpen()) // It is listed already, so it must keep its ids.
        session->logger().info(u"took the warm spare"_s, {{u"spare_id"_s, m_spare.ids().session}});
    else
        session->setIds(m_spare.ids());
    if (!session->isOpen())
        list(session);
    connect(session, &Session::startFailed, instance, [this, instance](const Text &why) {
        const bool wasForeseen = !instance->obstacle().isEmpty();
        setStartRecord({wasForeseen ? m_startRecord.unexpectedFailure : why, {}});
    });
    session->attach(*instance);
}

void SessionRegistry::list(Session *session)
{
    m_sessions.append(session);
    session->setPaused(m_pausedConnectors.value(session->caseClient().connectorId, m_areAllPaused));
    connect(session, &Session::changed, this, &SessionRegistry::changed);
}

Instance *SessionRegistry::makeInstance(const LaunchRequest &request, const SessionIds &ids)
{
    const LaunchRequest launch = m_policy.complete(request);
    std::unique_ptr<ChildProcess> child(m_makeProcess(m_policy.keeperPath));
    const Logger logger = m_logger.with(ids.logFields());
    Instance *instance =
        launch.caseName.isEmpty()
            ? new Instance(launch, std::move(child), m_policy, m_scheduler, logger, this)
            : new CaseInstance(launch, std::move(child), m_policy, m_scheduler, logger, this);
    m_instances.append(instance);
    connect(instance, &Instance::gone, this, [this, instance] { onInstanceGone(instance); });
    connect(instance, &Instance::firstMessageReceived, this, [this, instance] {
        // A start with a client's or a case's own variables says nothing about the obstacles of
        // other starts.
        const bool isTypical =
            instance->request().variables.isEmpty() && instance->request().caseName.isEmpty();
        setStartRecord({{}, isTypical ? instance->obstacle() : m_startRecord.harmlessObstacle});
    });
    return instance;
}

Session *SessionRegistry::sessionOf(const Instance *instance) const
{
    for (Session *session : m_sessions) {
        if (session->instance() == instance)
            return session;
    }
    return nullptr;
}

void SessionRegistry::onSessionFinished(Session *session)
{
    if (CaseCoordinator::park(*session))
        return allocateSlots(); // There may be one parked REA too many now.
    // A session with an instance stays listed, as stopping, until that instance is gone.
    if (Instance *instance = session->instance()) {
        const SessionEnd end = session->howItEnded().value_or(SessionEnd());
        return instance->end(end.reason, end.detail);
    }
    std::erase_if(m_waiters, [session](const Waiter &each) { return each.session == session; });
    if (session->hasCalledTool()) // Its REA has been handed to another session.
        remember(*session);
    if (m_sessions.removeOne(session))
        emit changed();
    session->deleteLater();
}

void SessionRegistry::onInstanceGone(Instance *instance)
{
    if (Session *session = sessionOf(instance)) {
        remember(*session);
        session->detach();
        m_sessions.removeOne(session);
        session->deleteLater();
    }
    m_instances.removeOne(instance);
    instance->deleteLater();
    allocateSlots();
    emit changed();
    if (m_instances.isEmpty())
        emit emptied();
}

void SessionRegistry::remember(const Session &session)
{
    SessionDetail last = session.detail();
    // A session that yielded its slot isn't remembered. That is routine, and would push the endings
    // that matter out of the list.
    if (last.info.end && last.info.end->reason == EndReason::Yielded)
        return;
    last.info.state = SessionState::Ended;
    ++last.info.revision;
    if (m_policy.recordEnded)
        m_policy.recordEnded(last.info);
    m_ended.push_front(std::move(last));
    m_ended.resize(std::min(m_ended.size(), limits::endedSessions));
}

void SessionRegistry::setStartRecord(const StartRecord &record)
{
    if (std::exchange(m_startRecord, record) != record)
        emit startRecordChanged(record);
}

Session *SessionRegistry::findOpen(QStringView id) const
{
    for (Session *session : m_sessions) {
        if (session->isOpen() && session->transport() == Transport::Http && session->id() == id)
            return session;
    }
    return nullptr;
}

Result<QString> SessionRegistry::resolve(const QString &prefix) const
{
    // Ended sessions count only if no live one matches, so they never make a live one ambiguous.
    QStringList live;
    QStringList ended;
    for (const SessionInfo &info : snapshot()) {
        if (!prefix.isEmpty() && info.id.startsWith(prefix, Qt::CaseInsensitive))
            (info.isLive() ? live : ended).append(info.id);
    }
    const QStringList &matches = live.isEmpty() ? ended : live;
    if (matches.size() == 1)
        return matches.first();
    if (matches.isEmpty())
        return failure(ErrorCode::NotFound,
                       u"No session has an id that starts with \"%1\"."_s.arg(prefix));
    return failure(
        ErrorCode::Ambiguous,
        u"\"%2\" fits %1 sessions; give more of the id."_s.arg(matches.size()).arg(prefix));
}

Result<Session *> SessionRegistry::findByPrefix(const QString &prefix) const
{
    return resolve(prefix).and_then([this](const QString &id) -> Result<Session *> {
        for (Session *session : m_sessions) {
            if (session->id() == id)
                return session;
        }
        return failure(ErrorCode::WrongState, trText("That session has already ended."));
    });
}

QList<SessionInfo> SessionRegistry::snapshot() const
{
    QList<SessionInfo> infos;
    for (const Session *session : m_sessions)
        infos.append(session->info());
    for (const SessionDetail &ended : m_ended)
        infos.append(ended.info);
    return infos;
}

Result<SessionDetail> SessionRegistry::detail(const QString &prefix) const
{
    return resolve(prefix).and_then([this](const QString &id) -> Result<SessionDetail> {
        for (const SessionDetail &ended : m_ended) {
            if (ended.info.id == id)
                return ended;
        }
        return findByPrefix(id).map(&Session::detail);
    });
}

} // namespace bridge
