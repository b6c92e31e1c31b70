#pragma once

#include "bridge/base/scheduler.h"
#include "bridge/session/listing_cache.h"
#include "bridge/session/session_info.h"
#include "bridge/session/session_policy.h"

namespace bridge {

class CaseCoordinator;
class Instance;
class Session;

/// Puts off a session's REA until its client needs one. The session holds every message, and this
/// takes them one at a time, in order:
///
/// - A ListingRequest is answered from the cache. On a miss a REA is started to answer it, and is
///   stopped again if the client asks for nothing else.
/// - Any other request gets a REA. That REA is first asked for its lists, which correct the cache
///   and the client. From then on the session relays like any other, and this does nothing more.
/// - In a case, this goes on until the first tool call, which gets a parked REA if one fits.
class LazyStart : public QObject
{
    Q_OBJECT

public:
    /// The session becomes its parent. The other references must outlive the session.
    LazyStart(Session &session, LaunchRequest launch, ListingCache &cache,
              const CaseCoordinator &cases, const SessionPolicy &policy, Scheduler &scheduler);

private:
    enum class Phase {
        NoRea,
        LookingUp,     ///< The cache is being searched for the first held request.
        AwaitingOther, ///< Another session's REA is expected to answer that request.
        SeekingParked, ///< REA is being looked for, to compare a parked one with it.
        AwaitingRea,   ///< The session has asked for a REA, which isn't ready yet.
        HasRea,
        Over,
    };

    struct Subscription
    {
        Message request;
        ListingRequest listing;
    };

    /// What is known of the session's REA. It is empty while there is none.
    struct PresentRea
    {
        bool hasBeenAskedForLists = false;
        qsizetype listsDue = 0;
        QList<std::pair<ListingRequest, Listing>> lists;
        QHash<RpcId, ListingRequest> relayed; ///< The listing requests that it has yet to answer.
        /// In a case, all the requests but subscriptions that it has yet to answer. A parked REA
        /// that takes its place is sent them again.
        QHash<RpcId, Message> unanswered;
        /// Whether it has asked the client something, changed a list, or been asked for more than
        /// lists. It must be kept then.
        bool hasSpokenUp = false;
    };

    void advance();
    bool mustWait() const;
    void onNothingHeld();

    void takeWithoutRea(const Message &message);
    void lookUp();
    void onLookedUp(const std::optional<Listing> &listing);
    void answerWith(const ListingRequest &request, const Listing &listing);
    void startRea();

    void onAttached(Instance &instance);
    void onReady(const std::optional<Message> &answer);
    void takeWithRea(const Message &message);
    void passOn(const Message &message, const std::optional<ListingRequest> &request);
    bool askForLists(const Message &next);
    void onAnswer(const RpcId &id, const Message &answer);
    Listing keep(const ListingRequest &request, const Message &answer);
    void announceChange(const ListKind &list);

    // These are in lazy_start_case.cpp.
    bool isInCase() const { return !m_launch.caseName.isEmpty(); }
    void takeFirstCall(const Message &call);
    bool takeOverParked(const Message &call, const QByteArray &fingerprint);

    void onAnswerTimeout();
    void onQuiet();
    void forgetRea();
    void finish();

    Session &m_session;
    const LaunchRequest m_launch;
    ListingCache &m_cache;
    const CaseCoordinator &m_cases;
    const SessionPolicy &m_policy;
    Phase m_phase = Phase::NoRea;
    bool m_isAdvancing = false;

    ListingRequest m_wanted; ///< The request that is being looked up or awaited.
    ListingCache::Key m_wantedKey;
    quint64 m_lookups = 0; ///< Only the result of the latest lookup counts.
    QHash<RpcId, Subscription> m_subscriptions;
    /// The digest of each list as the client last got it, by the list's method.
    QHash<QString, QByteArray> m_given;

    PresentRea m_rea;
    std::unique_ptr<Timer> m_quietTimer;    ///< It runs while a REA has nothing to do.
    std::unique_ptr<Timer> m_answerTimeout; ///< It runs while the client's messages wait for REA.
};

} // namespace bridge
