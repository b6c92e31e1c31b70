#pragma once

#include "bridge/call/stage.h"
#include "bridge/stages/cache_lookup.h"
#include "bridge/workspace/seat.h"

namespace bridge {

/// Puts off a lazy session's REA until its client needs one. It sees every message, in order:
///
/// - A ListingRequest is answered from the cache. On a miss it passes, so that a REA is started to
///   answer it. That REA is stopped again if the client asks for nothing else.
/// - Any other request passes, and so gets a REA. That REA is first asked for its lists, which
///   correct the cache and the client. Then this stage turns itself off.
/// - In a case it stays on until the first tool call, which goes to one of the case's REAs.
class ListStage : public Stage
{
    Q_OBJECT

public:
    ListStage(Seat &seat, ListingCache &cache);

    /// Notes that the client will send nothing more.
    void noteEndOfInput() { m_hasInputEnded = true; }
    /// Turns the stage off for good. `failure` says why the session's REA couldn't start, if so.
    void stop(const Text &failure = {});

signals:
    void stopped();

private:
    struct Subscription
    {
        CallPtr call;
        ListingRequest listing;
    };

    /// What is known of the session's REA. It is empty while there is none.
    struct PresentRea
    {
        bool hasBeenAskedForLists = false;
        qsizetype listsDue = 0;
        QList<std::pair<ListingRequest, Listing>> lists;
        QHash<const Call *, ListingRequest> relayed; ///< The listings that it has yet to give.
        /// It has asked the client something, changed a list, or been asked for more than lists. A
        /// new REA would then not be the same.
        bool mustBeKept = false;
    };

    bool concerns(const Call &call) const override { return !call.isOwn(); }
    Step take(Call &call) override;
    void onMessage(const Call &call, const Message &message) override;
    void onEnd(const Call &call, const CallEnd &end) override;
    void onSettled() override;

    Step takeWithoutRea(Call &call);
    Step takeWithRea(Call &call);
    void answerWith(Call &call, const ListingRequest &request, const Listing &listing);
    void onReady(const std::optional<Message> &answer);
    void askForLists(const Message &next);
    bool isAnswerDue() const;
    void onAnswer(const Call &call, const Message &answer);
    Listing keep(const ListingRequest &request, const Message &answer);
    void announceChange(const ListKind &list);
    void checkTools(const QByteArray &fingerprint, const QByteArray &reply);
    void onAnswerTimeout();
    void onQuiet();
    void forgetRea(const Text &failure = {});
    const Handshake &handshake() const { return m_seat.client().handshake; }

    Seat &m_seat;
    const bool m_isInCase;
    ListingCache &m_cache;
    CacheLookup m_lookup;
    bool m_hasInputEnded = false;
    QList<Subscription> m_subscriptions;
    /// The digest of each list as the client last got it, by the list's method.
    QHash<QString, QByteArray> m_given;
    PresentRea m_rea;
    std::unique_ptr<Timer> m_quietTimer;    ///< It runs while a REA has nothing to do.
    std::unique_ptr<Timer> m_answerTimeout; ///< It runs while an answer of REA's is due.
};

} // namespace bridge
