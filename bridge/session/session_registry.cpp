#include "bridge/session/session_registry.h"

#include "bridge/session/session.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

SessionRegistry::SessionRegistry(Logger logger, QObject *parent)
    : QObject(parent)
    , m_logger(std::move(logger))
{
}

SessionRegistry::~SessionRegistry()
{
    qDeleteAll(m_sessions); // Before the policy that they refer to.
}

void SessionRegistry::setPolicy(SessionPolicy policy)
{
    m_policy = std::move(policy);
    for (Session *session : std::as_const(m_sessions))
        session->applyPolicy();
    serveWaiters();
}

void SessionRegistry::admit(QObject *context, Admission done)
{
    if (hasFreeSlot()) {
        done(create());
        return;
    }
    std::erase_if(m_waiters, [](const Waiter &waiter) { return !waiter.context; });
    bool reclaimed = false;
    while (slotsComing() <= std::ssize(m_waiters) && reclaim())
        reclaimed = true;
    if (slotsComing() > 0)
        wait({++m_lastTicket, context, std::move(done), reclaimed});
    else
        done(nullptr);
}

void SessionRegistry::endAll(EndReason reason, bool force)
{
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

Session *SessionRegistry::findOpen(QStringView id) const
{
    for (Session *session : m_sessions) {
        if (session->isOpen() && session->id() == id)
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
        return failure(u"No session has an id that starts with \"%1\"."_s.arg(prefix));
    return failure(
        u"\"%2\" fits %1 sessions; give more of the id."_s.arg(matches.size()).arg(prefix));
}

Result<Session *> SessionRegistry::findByPrefix(const QString &prefix) const
{
    return resolve(prefix).and_then([this](const QString &id) -> Result<Session *> {
        for (Session *session : m_sessions) {
            if (session->id() == id)
                return session;
        }
        return failure(tr("That session has already ended."));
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

/// How many slots will be free once the stopping processes are gone.
qsizetype SessionRegistry::slotsComing() const
{
    return m_policy.maxSessions
           - std::count_if(m_sessions.begin(), m_sessions.end(), [](const Session *session) {
                 return session->state() != SessionState::Stopping;
             });
}

Session *SessionRegistry::create()
{
    auto *session = new Session(m_policy, m_logger, this);
    m_sessions.append(session);
    connect(session, &Session::changed, this, &SessionRegistry::changed);
    connect(session, &Session::gone, this, [this, session] { retire(session); });
    return session;
}

void SessionRegistry::retire(Session *session)
{
    constexpr size_t remembered = 20;
    m_ended.push_front(session->detail());
    m_ended.front().info.state = SessionState::Ended;
    ++m_ended.front().info.revision;
    m_ended.resize(std::min(m_ended.size(), remembered));

    m_sessions.removeOne(session);
    session->deleteLater();
    serveWaiters();
    emit changed();
    if (m_sessions.isEmpty())
        emit emptied();
}

bool SessionRegistry::reclaim()
{
    const auto worth = [](const Session *session) {
        return std::pair(session->hasCalledTool(), session->abandonedSince());
    };
    Session *cheapest = nullptr;
    for (Session *session : std::as_const(m_sessions)) {
        if (session->abandonedSince() && (!cheapest || worth(session) < worth(cheapest)))
            cheapest = session;
    }
    if (cheapest)
        cheapest->end(EndReason::Reclaimed);
    return cheapest != nullptr;
}

void SessionRegistry::wait(Waiter waiter)
{
    const quint64 ticket = waiter.ticket;
    m_waiters.push_back(std::move(waiter));

    // The process that we counted on may be using its whole grace period.
    for (const auto delay : {2s, 3s, 4s}) {
        QTimer::singleShot(delay, this, [this, ticket] {
            const auto found = findWaiter(ticket);
            if (found != m_waiters.end() && found->context && !found->hasReclaimed)
                found->hasReclaimed = reclaim();
        });
    }
    QTimer::singleShot(limits::slotWait, Qt::PreciseTimer, this, [this, ticket] {
        const auto found = findWaiter(ticket);
        if (found == m_waiters.end())
            return;
        const Waiter late = std::move(*found);
        m_waiters.erase(found);
        if (late.context)
            late.done(nullptr);
    });
}

void SessionRegistry::serveWaiters()
{
    while (hasFreeSlot() && !m_waiters.empty()) {
        const Waiter next = std::move(m_waiters.front());
        m_waiters.pop_front();
        if (next.context)
            next.done(create());
    }
}

std::deque<SessionRegistry::Waiter>::iterator SessionRegistry::findWaiter(quint64 ticket)
{
    return std::find_if(m_waiters.begin(), m_waiters.end(),
                        [ticket](const Waiter &waiter) { return waiter.ticket == ticket; });
}

} // namespace bridge
