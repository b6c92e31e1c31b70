#include "bridge/session/case_coordinator.h"

#include "bridge/session/case_instance.h"
#include "bridge/session/session.h"

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

/// Calls `done` once each of these stopping REAs has been saved, or has gone if `untilGone` says so
/// of it.
void awaitStopping(const QList<CaseInstance *> &stopping,
                   const std::function<bool(const CaseInstance &)> &untilGone, QObject *context,
                   const std::function<void()> &done)
{
    const auto left = std::make_shared<qsizetype>(1);
    const auto countDown = [left, done] {
        if (--*left == 0)
            done();
    };
    for (CaseInstance *instance : stopping) {
        if (untilGone(*instance))
            QObject::connect(instance, &Instance::gone, context, countDown);
        else if (!instance->howItEnded())
            QObject::connect(instance, &Instance::ended, context, countDown);
        else
            continue;
        ++*left;
    }
    countDown();
}

} // namespace

bool CaseCoordinator::park(Session &session)
{
    const EndReason reason = session.howItEnded().value_or(SessionEnd()).reason;
    const bool hasLeft = reason == EndReason::ClosedByClient || reason == EndReason::IdleTimeout
                         || reason == EndReason::Moved;
    if (!hasLeft || !session.caseWork() || !session.caseWork()->canPark())
        return false;
    session.park();
    return true;
}

void CaseCoordinator::parkAbandoned(const QString &caseName) const
{
    for (Session *session : workingIn(caseName)) {
        if (session->isOpen() && session->hasClientLeft())
            session->end(EndReason::ClosedByClient, u"its client had left"_s);
    }
}

Session *CaseCoordinator::findParked(const Session &session, const LaunchRequest &launch,
                                     const QByteArray &fingerprint,
                                     const std::optional<ClientKind> &kind) const
{
    const QString connectorId = session.caseClient().connectorId;
    for (Session *parked : parkedIn(session.caseName(), connectorId)) {
        if (parked->caseWork()->fits(m_policy.complete(launch), fingerprint, kind))
            return parked;
        // A client is better off with its own work in a new REA than with another client's REA.
        if (parked->caseWork()->hasServed(connectorId))
            break;
    }
    return nullptr;
}

void CaseCoordinator::beginWork(Session &session, const std::optional<ClientKind> &kind,
                                const QByteArray &listedTools) const
{
    const CaseClient client = session.caseClient();
    Session *unfit = parkedIn(session.caseName(), client.connectorId).value(0);
    if (unfit)
        unfit->end(EndReason::ParkReplaced);

    StateSaver::Plan plan{.connectorId = client.connectorId};
    QList<CaseInstance *> stopping;
    for (const Session *other : workingIn(session.caseName())) {
        CaseInstance *work = other->caseWork();
        if (work->isStopping())
            stopping.append(work);
        else if (!work->isRetired())
            plan.livingIds.append(work->workId());
    }
    plan.startsEmpty = !unfit && !plan.livingIds.isEmpty();

    auto *own = qobject_cast<CaseInstance *>(session.instance());
    own->beginWork(client, kind, listedTools);
    // A REA that writes a checkpoint as it exits keeps that checkpoint locked until it has gone.
    awaitStopping(plan.startsEmpty ? QList<CaseInstance *>() : stopping, &Instance::savesAtExit,
                  own, [own, plan] { own->restore(plan); });
}

std::optional<ClientKind> CaseCoordinator::parkedKind(const QString &caseName) const
{
    const Session *parked = parkedIn(caseName).value(0);
    return parked ? parked->caseWork()->clientKind() : std::nullopt;
}

void CaseCoordinator::reset(const QString &caseName, QObject *context,
                            const std::function<void()> &done) const
{
    QList<CaseInstance *> stopping;
    for (Session *session : workingIn(caseName)) {
        session->caseWork()->retire();
        if (session->isParked())
            session->end(EndReason::CaseReset);
        if (session->caseWork()->isStopping())
            stopping.append(session->caseWork());
    }
    awaitStopping(
        stopping, [](const CaseInstance &) { return true; }, context, done);
}

void CaseCoordinator::endOrphans() const
{
    for (Session *session : QList(m_sessions)) {
        if (!session->caseName().isEmpty() && !m_policy.cases.contains(session->caseName()))
            session->end(EndReason::CaseRemoved);
    }
}

QList<Session *> CaseCoordinator::workingIn(const QString &caseName) const
{
    QList<Session *> found = m_sessions;
    found.removeIf([&caseName](const Session *session) {
        return session->caseName() != caseName || !session->caseWork();
    });
    return found;
}

QList<Session *> CaseCoordinator::parkedIn(const QString &caseName,
                                           const QString &connectorId) const
{
    QList<Session *> parked = workingIn(caseName);
    parked.removeIf([](const Session *session) { return !session->isParked(); });
    const auto rank = [&connectorId](const Session *session) {
        return std::pair(session->caseWork()->hasServed(connectorId),
                         session->activity().parkedSince);
    };
    std::sort(parked.begin(), parked.end(),
              [&rank](const Session *a, const Session *b) { return rank(a) > rank(b); });
    return parked;
}

} // namespace bridge
