// The part of LazyStart that finds the REA for a session's first tool call in a case.

#include "bridge/session/case_coordinator.h"
#include "bridge/session/case_instance.h"
#include "bridge/session/lazy_start.h"
#include "bridge/session/session.h"

namespace bridge {

void LazyStart::takeFirstCall(const Message &call)
{
    m_cases.parkAbandoned(m_launch.caseName);
    const bool hasParked = m_cases.hasParked(m_launch.caseName);
    if (m_phase == Phase::HasRea) {
        Instance *own = m_session.instance();
        if ((hasParked && takeOverParked(call, own->fingerprint())) || askForLists(call))
            return;
        own->expect(call);
        QByteArray tools;
        for (const auto &[asked, listing] : std::as_const(m_rea.lists)) {
            if (asked.method == toolList.method)
                tools = listing.answer.bytes;
        }
        m_cases.beginWork(m_session, ClientKind::of(call, m_session.handshake()), tools);
        return finish();
    }
    if (!hasParked)
        return startRea();
    m_phase = Phase::SeekingParked;
    m_policy.resolveLaunch(m_policy.complete(m_launch), this,
                           [this, call](const Result<Launch> &launch) {
                               if (m_phase == Phase::SeekingParked
                                   && !(launch && takeOverParked(call, launch->fingerprint)))
                                   startRea();
                           });
}

/// Returns false if no parked REA fits.
bool LazyStart::takeOverParked(const Message &call, const QByteArray &fingerprint)
{
    Session *parked = m_cases.findParked(m_session, m_launch, fingerprint,
                                         ClientKind::of(call, m_session.handshake()));
    if (!parked)
        return false;
    if (parked->activity().isKeptAlive)
        m_session.setKeptAlive(true);
    QList<Message> repeated = m_rea.unanswered.values();
    for (const Subscription &subscription : std::as_const(m_subscriptions))
        repeated.append(subscription.request);
    m_phase = Phase::Over;
    forgetRea();

    CaseInstance *instance = parked->giveUpParked();
    m_session.takeOver(*instance);
    for (const Message &request : std::as_const(repeated))
        instance->send(request);
    // The client has the lists of a fresh REA.
    QSet<QString> changes = instance->listChanges();
    for (const ListKind &list : listKinds) {
        if (changes.remove(QString::fromLatin1(list.changed)))
            announceChange(list);
    }
    finish();
    return true;
}

} // namespace bridge
