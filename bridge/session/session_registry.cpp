#include "bridge/session/session_registry.h"

#include "bridge/session/session.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

SessionRegistry::SessionRegistry(Logger logger, QObject *parent)
    : QObject(parent)
    , m_logger(std::move(logger))
{
    m_tending.callOnTimeout(this, &SessionRegistry::tendWaiters);
    connect(&m_spare, &WarmSpare::due, this, &SessionRegistry::fillSlots);
}

SessionRegistry::~SessionRegistry()
{
    qDeleteAll(m_sessions); // Before the policy that they refer to.
}

void SessionRegistry::setPolicy(SessionPolicy policy)
{
    m_isClosed = false;
    m_closureCause = {};
    const SessionPolicy old = std::exchange(m_policy, std::move(policy));
    if (!m_policy.warmSpare || old.launchSettings != m_policy.launchSettings
        || old.stopGrace != m_policy.stopGrace || slotsComing() < 0)
        m_spare.discard();
    if (old.launchSettings != m_policy.launchSettings)
        noteStart({});
    for (Session *session : std::as_const(m_sessions))
        session->applyPolicy();
    fillSlots();
}

void SessionRegistry::admit(const LaunchRequest &request, QObject *context, Admission done)
{
    if (m_isClosed)
        return done(nullptr);
    m_waiters.push_back({request, context, std::move(done), Clock::now()});
    fillSlots();
    tendWaiters();
}

void SessionRegistry::endAll(EndReason reason, bool force)
{
    m_isClosed = true;
    m_policy.warmSpare = false;
    m_spare.discard();
    for (const Waiter &waiter : std::exchange(m_waiters, {})) {
        if (waiter.context)
            waiter.done(nullptr);
    }
    for (Session *session : std::as_const(m_sessions)) {
        session->end(reason);
        if (force)
            session->force();
    }
}

bool SessionRegistry::reloadAll()
{
    m_spare.discard();
    bool isAnyone = false;
    for (Session *session : std::as_const(m_sessions)) {
        if (session->state() != SessionState::Stopping) {
            session->reload();
            isAnyone = true;
        }
    }
    fillSlots();
    return isAnyone;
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
    // A live session is never ambiguous because of one that has ended.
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
    for (const Session *session : m_sessions) {
        if (session->hasClient())
            infos.append(session->info());
    }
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

/// How many slots will be free once the stopping processes are gone.
qsizetype SessionRegistry::slotsComing() const
{
    return m_policy.maxSessions
           - std::count_if(m_sessions.begin(), m_sessions.end(), [](const Session *session) {
                 return session->state() != SessionState::Stopping;
             });
}

Session *SessionRegistry::create(const LaunchRequest &request)
{
    auto *session = new Session(m_policy, request, m_logger, this);
    m_sessions.append(session);
    connect(session, &Session::changed, this, &SessionRegistry::changed);
    connect(session, &Session::gone, this, [this, session] { retire(session); });
    connect(session, &Session::cameUp, this, [this, session](const Text &obstacle) {
        // A start with a client's own variables says nothing about the obstacles of the others.
        noteStart(
            {{},
             session->request().variables.isEmpty() ? obstacle : m_startRecord.harmlessObstacle});
    });
    connect(session, &Session::startFailed, this,
            [this, session](const Text &why, bool wasForeseen) {
                if (session->hasClient())
                    noteStart({wasForeseen ? m_startRecord.surprise : why, {}});
            });
    return session;
}

void SessionRegistry::noteStart(const StartRecord &record)
{
    if (std::exchange(m_startRecord, record) != record)
        emit startRecordChanged(record);
}

void SessionRegistry::retire(Session *session)
{
    constexpr size_t remembered = 20;
    SessionDetail last = session->detail();
    last.info.state = SessionState::Ended;
    ++last.info.revision;
    // A yield is routine, and would crowd out the endings that matter.
    if (session->hasClient() && !(last.info.end && last.info.end->reason == EndReason::Yielded))
        m_ended.push_front(std::move(last));
    m_ended.resize(std::min(m_ended.size(), remembered));

    m_sessions.removeOne(session);
    session->deleteLater();
    fillSlots();
    emit changed();
    if (m_sessions.isEmpty())
        emit emptied();
}

bool SessionRegistry::reclaim()
{
    const auto worth = [](const Session *session) {
        return std::tuple(session->hasCalledTool(), session->couldYield(),
                          session->dispensableSince());
    };
    Session *cheapest = nullptr;
    for (Session *session : std::as_const(m_sessions)) {
        if (session->dispensableSince() && (!cheapest || worth(session) < worth(cheapest)))
            cheapest = session;
    }
    if (!cheapest)
        return false;
    if (cheapest->couldYield())
        m_queueMovedAt = Clock::now();
    cheapest->end(cheapest->couldYield() ? EndReason::Yielded : EndReason::Reclaimed);
    return true;
}

void SessionRegistry::fillSlots()
{
    std::erase_if(m_waiters, [](const Waiter &waiter) { return !waiter.context; });
    while (!m_waiters.empty()) {
        const LaunchRequest request = m_policy.complete(m_waiters.front().request);
        m_spare.discardUnless(request);
        Session *session = m_spare.take();
        if (!session && !hasFreeSlot())
            return;
        const Waiter next = std::move(m_waiters.front());
        m_waiters.pop_front();
        m_lastRequest = next.request;
        next.done(session ? session : create(request));
    }
    if (m_policy.warmSpare && m_spare.isDue() && hasFreeSlot())
        m_spare.warm(create(m_policy.complete(m_lastRequest)));
}

void SessionRegistry::tendWaiters()
{
    std::erase_if(m_waiters, [](const Waiter &waiter) { return !waiter.context; });
    for (qsizetype place = 0; place < std::ssize(m_waiters); ++place) {
        // The process that it counts on may be using its whole grace period.
        Waiter &waiter = m_waiters[place];
        const bool isLetDown =
            !waiter.hasReclaimed && Clock::now() - std::max(waiter.since, m_queueMovedAt) > 2s;
        while ((slotsComing() <= place || (isLetDown && !waiter.hasReclaimed)) && reclaim())
            waiter.hasReclaimed = true;
    }
    for (Waiter &waiter : std::exchange(m_waiters, {})) {
        if (isWorthWaiting(waiter))
            m_waiters.push_back(std::move(waiter));
        else
            waiter.done(nullptr);
    }
    if (m_waiters.empty())
        m_tending.stop();
    else if (!m_tending.isActive())
        m_tending.start(50ms);
}

bool SessionRegistry::isWorthWaiting(const Waiter &waiter) const
{
    // Chats that start together take turns in a slot, each for as long as REA needs to start.
    bool mayYield = false;
    bool isTakingTurn = false;
    for (const Session *session : m_sessions) {
        mayYield |= session->couldYield();
        isTakingTurn |=
            session->couldYield() && Clock::now() - session->lastActive() < limits::slotWait;
    }
    const Clock::duration waited = Clock::now() - waiter.since;
    if (waited < limits::slotWait)
        return mayYield || slotsComing() > 0;
    return waited < m_policy.startTimeout
           && (isTakingTurn || Clock::now() - m_queueMovedAt < limits::slotWait);
}

} // namespace bridge
