#include "bridge/session/lazy_start.h"

#include "bridge/protocol/envelope.h"
#include "bridge/protocol/stand_in.h"
#include "bridge/session/instance.h"
#include "bridge/session/session.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

LazyStart::LazyStart(Session &session, LaunchRequest launch, ListingCache &cache,
                     const CaseCoordinator &cases, const SessionPolicy &policy,
                     Scheduler &scheduler)
    : QObject(&session)
    , m_session(session)
    , m_launch(std::move(launch))
    , m_cache(cache)
    , m_cases(cases)
    , m_policy(policy)
    , m_quietTimer(scheduler.makeTimer([this] { onQuiet(); }))
    , m_answerTimeout(scheduler.makeTimer([this] { onAnswerTimeout(); }))
{
    connect(&session, &Session::holding, this, &LazyStart::advance);
    connect(&session, &Session::attached, this, &LazyStart::onAttached);
    connect(&session, &Session::ending, this, [this](const SessionEnd &end) {
        m_phase = Phase::Over;
        m_cache.release(this, end.reason == EndReason::StartFailed ? end.detail : Text());
        forgetRea();
    });
    connect(&cache, &ListingCache::changed, this, [this](const QString &key) {
        if ((m_phase == Phase::LookingUp || m_phase == Phase::AwaitingOther) && key == m_wantedKey)
            lookUp();
    });
    // A REA that is started in the same way would fail in the same way, and only later.
    connect(&cache, &ListingCache::failed, this, [this](const QString &key, const Text &why) {
        if (m_phase == Phase::AwaitingOther && key == m_wantedKey)
            m_session.end(EndReason::StartFailed, why);
    });
}

void LazyStart::advance()
{
    if (std::exchange(m_isAdvancing, true))
        return;
    m_quietTimer->stop();
    while (!mustWait()) {
        m_answerTimeout->stop();
        const std::optional<Message> next = m_session.firstHeld();
        if (!next) {
            onNothingHeld();
            break;
        }
        if (next->isToolCall() && isInCase())
            takeFirstCall(*next);
        else if (m_phase == Phase::NoRea)
            takeWithoutRea(*next);
        else
            takeWithRea(*next);
    }
    // A REA that never answers one of our requests must not hold up the client for ever. One that
    // answers nothing at all has failed to start by then.
    if (m_phase == Phase::HasRea && mustWait() && !m_answerTimeout->isActive())
        m_answerTimeout->start(m_policy.startTimeout + 2s);
    m_isAdvancing = false;
}

/// Whether the next message has to wait. A tool call must not overtake an answer that we want to
/// keep, because it might change that answer. But nothing waits for `server/discover`, which an
/// older server may ignore.
bool LazyStart::mustWait() const
{
    if (m_phase != Phase::HasRea)
        return m_phase != Phase::NoRea;
    return m_rea.listsDue > 0
           || std::any_of(m_rea.relayed.begin(), m_rea.relayed.end(),
                          [](const auto &request) { return request.method != u"server/discover"; });
}

void LazyStart::onNothingHeld()
{
    // REA may still owe us the answer to `server/discover`. So that it reaches the cache, the end
    // of the input waits for that answer, or for the quiet timer.
    if (m_phase == Phase::NoRea && m_session.hasInputEnded())
        m_session.close();
    else if (m_session.hasInputEnded() && m_rea.relayed.isEmpty())
        finish();
    else if (m_phase == Phase::HasRea)
        m_quietTimer->start(limits::unusedReaTime);
}

void LazyStart::takeWithoutRea(const Message &message)
{
    const Handshake &handshake = m_session.handshake();
    if (!message.isRequest()) {
        passOn(message, std::nullopt);
    } else if (message.method == u"ping") {
        const bool isStateless = !handshake.initialize && !message.protocolVersion.isEmpty();
        m_session.answerFirstHeld(readServerLine(stand_in::pong(message.id, isStateless)).first());
    } else if (const auto request = ListingRequest::of(message, handshake)) {
        m_wanted = *request;
        lookUp();
    } else {
        startRea();
    }
}

/// Finds REA again for each request, so that one which was replaced a moment ago is never answered
/// for by its predecessor.
void LazyStart::lookUp()
{
    m_phase = Phase::LookingUp;
    const auto isLatest = [this, number = ++m_lookups] {
        return m_phase == Phase::LookingUp && number == m_lookups;
    };
    m_policy.resolveLaunch(m_launch, this, [this, isLatest](const Result<Launch> &launch) {
        if (!isLatest())
            return;
        if (!launch)
            return startRea(); // That fails, and is reported like any other failed start.
        const QByteArray fingerprint = launch->fingerprint;
        m_wantedKey = ListingCache::keyOf(fingerprint, m_wanted.client);
        m_cache.find(fingerprint, m_wanted, this,
                     [this, isLatest](const std::optional<Listing> &listing) {
                         if (isLatest())
                             onLookedUp(listing);
                     });
    });
}

void LazyStart::onLookedUp(const std::optional<Listing> &listing)
{
    if (listing) {
        m_phase = Phase::NoRea;
        answerWith(m_wanted, *listing);
        advance();
    } else if (m_cache.claim(m_wantedKey, this)) {
        startRea();
    } else {
        m_phase = Phase::AwaitingOther;
    }
}

void LazyStart::answerWith(const ListingRequest &request, const Listing &listing)
{
    const Message asked = m_session.firstHeld().value_or(Message());
    if (asked.isSubscription)
        m_subscriptions.insert(asked.id, {asked, request});
    m_given.insert(request.method, listing.digest);
    m_session.answerFirstHeld(listing.addressedTo(asked.id));
}

void LazyStart::startRea()
{
    m_phase = Phase::AwaitingRea;
    m_session.requestInstance();
}

void LazyStart::onAttached(Instance &instance)
{
    if (m_phase == Phase::Over)
        return;
    connect(&instance, &Instance::ready, this, &LazyStart::onReady);
    connect(&instance, &Instance::replied, this, [this](const Message &reply) {
        m_rea.unanswered.remove(reply.id);
        onAnswer(reply.id, reply);
    });
    connect(&instance, &Instance::received, this, [this](const Message &message) {
        m_rea.hasSpokenUp |= message.isRequest() || message.method.endsWith(u"/list_changed");
        if (message.isAcknowledgement())
            onAnswer(message.subscription, message);
    });
}

void LazyStart::onReady(const std::optional<Message> &answer)
{
    m_phase = Phase::HasRea;
    const std::optional<Message> &initialize = m_session.handshake().initialize;
    if (const auto request = initialize ? ListingRequest::of(*initialize, {}) : std::nullopt;
        request && answer)
        keep(*request, *answer);
    // The connector hides the second acknowledgement of a subscription from its client.
    for (const Subscription &subscription : std::as_const(m_subscriptions)) {
        m_rea.relayed.insert(subscription.request.id, subscription.listing);
        m_session.instance()->send(subscription.request);
    }
    advance();
}

void LazyStart::takeWithRea(const Message &message)
{
    const std::optional<ListingRequest> request =
        ListingRequest::of(message, m_session.handshake());
    // Until the client has chosen a protocol, asking REA for its lists would choose one for it.
    const bool isOpening = message.isDiscovery() || (message.isInitialize() && request);
    if (isOpening || !message.isRequest() || message.method == u"ping") {
        passOn(message, request);
        if (m_session.handshake().initialize && !m_session.handshake().initialized.isEmpty())
            askForLists(message);
        return;
    }
    if (askForLists(message))
        return;
    if (!request && !isInCase())
        return finish();
    m_rea.hasSpokenUp |= !request;
    for (const auto &[asked, listing] : std::as_const(m_rea.lists)) {
        if (asked == request && !m_rea.hasSpokenUp)
            return answerWith(asked, Listing(listing));
    }
    passOn(message, request);
}

/// Sends the first held message to REA, if there is a REA. `request` is what the message asks for,
/// if its answer should be kept.
void LazyStart::passOn(const Message &message, const std::optional<ListingRequest> &request)
{
    m_subscriptions.remove(message.cancels);
    m_rea.relayed.remove(message.cancels);
    m_rea.unanswered.remove(message.cancels);
    if (isInCase() && message.isRequest() && !(request && message.isSubscription))
        m_rea.unanswered.insert(message.id, message);
    if (request) {
        m_rea.relayed.insert(message.id, *request);
        m_cache.claim(ListingCache::keyOf(m_session.instance()->fingerprint(), request->client),
                      this);
        if (message.isSubscription)
            m_subscriptions.insert(message.id, {message, *request});
    }
    m_session.relayFirstHeld();
}

/// Asks REA for all its lists, in the protocol of the client's next message. Returns false if it
/// has been asked already, or if the client hasn't said what kind it is.
bool LazyStart::askForLists(const Message &next)
{
    const std::optional<ClientKind> client =
        m_rea.hasBeenAskedForLists ? std::nullopt : ClientKind::of(next, m_session.handshake());
    if (!client)
        return false;
    m_rea.hasBeenAskedForLists = true;
    m_rea.listsDue = std::ssize(listKinds);
    Instance *instance = m_session.instance();
    if (next.isRequest())
        instance->expect(next);
    for (const ListKind &list : listKinds) {
        const ListingRequest request{*client, list.method};
        const QPointer self(this); // The instance may outlive the session.
        instance->ask(list.method, {}, [this, self, request](const Result<QByteArray> &reply) {
            if (!self || m_phase != Phase::HasRea || m_rea.listsDue == 0)
                return;
            --m_rea.listsDue;
            for (const Message &answer : readServerLine(reply.value_or(QByteArray())))
                m_rea.lists.append({request, keep(request, answer)});
            advance();
        });
    }
    return true;
}

void LazyStart::onAnswer(const RpcId &id, const Message &answer)
{
    if (!m_rea.relayed.contains(id))
        return;
    const ListingRequest request = m_rea.relayed.take(id);
    if (answer.isReply())
        m_subscriptions.remove(id);
    // The reply to a subscription ends it, and so is no answer for the next client's.
    if (!answer.isReply() || request.method != u"subscriptions/listen") {
        m_given.insert(request.method, Listing::of(answer).digest);
        keep(request, answer);
    }
    advance();
}

/// Gives the cache an answer of the present REA, and tells the client if it may have an older one.
Listing LazyStart::keep(const ListingRequest &request, const Message &answer)
{
    Listing listing = Listing::of(answer);
    const auto announce = [this, list = listAskedBy(request.method)] {
        if (list)
            announceChange(*list);
    };
    if (m_given.value(request.method, listing.digest) != listing.digest)
        announce();
    // The client may have got the cache's list in an earlier session of the same connector.
    m_cache.keep(m_session.instance()->fingerprint(), request, listing,
                 m_given.contains(request.method) ? nullptr : this, announce);
    return listing;
}

void LazyStart::announceChange(const ListKind &list)
{
    if (m_session.handshake().initialize)
        m_session.streams().sendNotification(stand_in::notification(list.changed));
    for (const Subscription &each : std::as_const(m_subscriptions)) {
        if (each.listing.filter[list.filter].toBool())
            m_session.streams().sendNotification(
                stand_in::notification(list.changed, each.request.id));
    }
}

void LazyStart::onAnswerTimeout()
{
    if (!isInCase())
        return finish();
    m_rea.listsDue = 0;
    m_rea.relayed.clear();
    m_cache.release(this);
    advance();
}

/// Stops a REA that was needed only to fill the cache.
void LazyStart::onQuiet()
{
    if (m_session.hasInputEnded())
        return finish();
    if (m_session.hasCallsInFlight())
        return m_quietTimer->start(limits::unusedReaTime);
    if (m_rea.hasSpokenUp || m_session.activity().isKeptAlive) {
        if (isInCase())
            m_cache.release(this);
        else
            finish();
        return;
    }
    m_phase = Phase::NoRea;
    forgetRea();
    m_session.releaseInstance()->end(EndReason::Yielded);
}

void LazyStart::forgetRea()
{
    if (Instance *instance = m_session.instance())
        instance->disconnect(this);
    m_rea = {};
    m_quietTimer->stop();
    m_answerTimeout->stop();
    m_cache.release(this);
}

void LazyStart::finish()
{
    m_phase = Phase::Over;
    forgetRea();
    m_session.stopHolding();
}

} // namespace bridge
