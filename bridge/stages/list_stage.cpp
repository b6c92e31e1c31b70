#include "bridge/stages/list_stage.h"

#include "bridge/call/pipeline.h"
#include "bridge/instance/instance.h"
#include "bridge/protocol/envelope.h"
#include "bridge/protocol/stand_in.h"
#include "bridge/workspace/workspace.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {
namespace {

bool isListChange(const Message &message)
{
    return message.method.endsWith(u"/list_changed");
}

} // namespace

ListStage::ListStage(Seat &seat, ListingCache &cache)
    : Stage(Call::State::Held)
    , m_seat(seat)
    , m_isInCase(seat.workspace().isCase())
    , m_cache(cache)
    , m_lookup(cache, seat.context().config, seat.context().config.complete(seat.request()), this)
    , m_quietTimer(seat.context().scheduler.makeTimer([this] { onQuiet(); }))
    , m_answerTimeout(seat.context().scheduler.makeTimer([this] { onAnswerTimeout(); }))
{
    connect(&m_lookup, &CacheLookup::finished, this, &ListStage::wake);
    connect(&m_lookup, &CacheLookup::failed, this,
            [this](const Text &why) { m_seat.session().end(EndReason::StartFailed, why); });
    connect(&seat, &Seat::ready, this, &ListStage::onReady);
    connect(&seat, &Seat::received, this, [this](const Message &message) {
        m_rea.mustBeKept |= message.isRequest() || isListChange(message);
    });
    connect(&seat, &Seat::workBegan, this, [this] { stop(); });
    connect(&seat.workspace(), &Workspace::listed, this, &ListStage::checkTools);
}

Stage::Step ListStage::take(Call &call)
{
    if (!m_seat.isReady())
        return m_seat.isWaiting() ? Step::Pass : takeWithoutRea(call);
    if (isAnswerDue())
        return Step::Wait;
    m_answerTimeout->stop();
    return takeWithRea(call);
}

Stage::Step ListStage::takeWithoutRea(Call &call)
{
    const Message &message = call.request;
    if (!message.isRequest()) {
        call.finish({}); // The session notes it for the handshake, and no REA needs the rest.
    } else if (message.method == u"ping") {
        const bool isStateless = !handshake().initialize && !message.protocolVersion.isEmpty();
        call.finish(CallEnd::by(readServerLine(stand_in::pong(message.id, isStateless)).first()));
    } else if (const auto request = ListingRequest::of(message, handshake())) {
        if (m_lookup.state() == CacheLookup::State::Idle)
            m_lookup.start(*request);
        if (m_lookup.state() < CacheLookup::State::Found)
            return Step::Wait;
        if (const std::optional<Listing> listing = m_lookup.takeResult())
            answerWith(call, *request, *listing);
    }
    return Step::Pass;
}

void ListStage::answerWith(Call &call, const ListingRequest &request, const Listing &listing)
{
    m_given.insert(request.method, listing.digest);
    const Message answer = listing.addressedTo(call.request.id);
    if (answer.isReply())
        return call.finish(CallEnd::by(answer));
    m_subscriptions.append({call.shared_from_this(), request});
    m_seat.carry(call);
    call.hear(answer);
}

void ListStage::onReady(const std::optional<Message> &answer)
{
    if (!isOn())
        return;
    const std::optional<Message> &initialize = handshake().initialize;
    if (const auto request = initialize ? ListingRequest::of(*initialize, {}) : std::nullopt;
        request && answer)
        keep(*request, *answer);
    // The seat sends REA the subscriptions. The connector hides their second acknowledgements.
    for (const Subscription &subscription : std::as_const(m_subscriptions))
        m_rea.relayed.insert(subscription.call.get(), subscription.listing);
}

Stage::Step ListStage::takeWithRea(Call &call)
{
    const Message &message = call.request;
    const std::optional<ListingRequest> request = ListingRequest::of(message, handshake());
    // Until the client has chosen a protocol, asking REA for its lists would choose one for it.
    const bool isOpening = message.isDiscovery() || (message.isInitialize() && request);
    const bool isWork = message.isRequest() && !isOpening && message.method != u"ping";
    if (isWork || (handshake().initialize && !handshake().initialized.isEmpty()))
        askForLists(message);
    if (isAnswerDue())
        return Step::Wait;

    if (!request) {
        m_rea.mustBeKept |= isWork;
        if (m_isInCase && isWork && !m_seat.context().config.isCaseWork(message)
            && m_seat.workspace().samples().purposeOf(message) == Purpose::SetUp)
            m_seat.client().earlySetUp.append(message);
        if (isWork && !m_isInCase)
            stop();
        return Step::Pass;
    }
    for (const auto &[asked, listing] : std::as_const(m_rea.lists)) {
        if (asked == request && !m_rea.mustBeKept) {
            answerWith(call, *request, Listing(listing));
            return Step::Pass;
        }
    }
    m_rea.relayed.insert(&call, *request);
    m_cache.claim(ListingCache::keyOf(m_seat.instance()->process().fingerprint(), request->client),
                  this);
    if (message.isSubscription)
        m_subscriptions.append({call.shared_from_this(), *request});
    return Step::Pass;
}

/// Asks REA for all its lists, in the protocol of the client's next message. Does nothing if it has
/// been asked already, or if the client hasn't said what kind it is.
void ListStage::askForLists(const Message &next)
{
    const std::optional<ClientKind> client =
        m_rea.hasBeenAskedForLists ? std::nullopt : ClientKind::of(next, handshake());
    if (!client)
        return;
    m_rea.hasBeenAskedForLists = true;
    m_rea.listsDue = std::ssize(listKinds);
    ReaCalls &rea = m_seat.instance()->calls();
    if (next.isRequest())
        rea.learnProtocol(next);
    for (const ListKind &list : listKinds) {
        const ListingRequest request{*client, list.method};
        const QPointer self(this); // The instance may outlive the session.
        rea.ask(list.method, {}, [this, self, request](const Result<QByteArray> &reply) {
            if (!self || m_rea.listsDue == 0)
                return;
            --m_rea.listsDue;
            for (const Message &answer : readServerLine(reply.value_or(QByteArray()))) {
                m_rea.lists.append({request, keep(request, answer)});
                if (m_isInCase && request.method == toolList.method)
                    m_seat.noteListedTools(answer.bytes);
            }
            wake();
        });
    }
}

/// Whether the next message has to wait. A tool call must not overtake an answer that we want to
/// keep, because it might change that answer. But nothing waits for `server/discover`, which an
/// older server may ignore.
bool ListStage::isAnswerDue() const
{
    return m_rea.listsDue > 0
           || std::any_of(m_rea.relayed.begin(), m_rea.relayed.end(),
                          [](const auto &request) { return request.method != u"server/discover"; });
}

void ListStage::onMessage(const Call &call, const Message &message)
{
    m_rea.mustBeKept |= isListChange(message);
    if (message.isAcknowledgement())
        onAnswer(call, message);
}

void ListStage::onEnd(const Call &call, const CallEnd &end)
{
    m_subscriptions.removeIf(
        [&call](const Subscription &each) { return each.call.get() == &call; });
    // The reply to a subscription ends it, and so is no answer for the next client's.
    if (end.reply.isReply() && !call.request.isSubscription)
        onAnswer(call, end.reply);
    else if (m_rea.relayed.remove(&call))
        wake();
}

void ListStage::onAnswer(const Call &call, const Message &answer)
{
    if (!m_rea.relayed.contains(&call))
        return;
    const ListingRequest request = m_rea.relayed.take(&call);
    m_given.insert(request.method, Listing::of(answer).digest);
    keep(request, answer);
    wake();
}

/// Gives the cache an answer of the present REA, and tells the client if it may have an older one.
Listing ListStage::keep(const ListingRequest &request, const Message &answer)
{
    Listing listing = Listing::of(answer);
    const auto announce = [this, list = listAskedBy(request.method)] {
        if (list)
            announceChange(*list);
    };
    if (m_given.value(request.method, listing.digest) != listing.digest)
        announce();
    // The client may have got the cache's list in an earlier session of the same connector.
    m_cache.keep(m_seat.instance()->process().fingerprint(), request, listing,
                 m_given.contains(request.method) ? nullptr : this, announce);
    return listing;
}

void ListStage::announceChange(const ListKind &list)
{
    if (handshake().initialize)
        m_seat.tell(stand_in::notification(list.changed));
    for (const Subscription &each : QList(m_subscriptions)) {
        if (each.call->caller && each.listing.filter[list.filter].toBool())
            m_seat.tell(stand_in::notification(list.changed, each.call->request.id));
    }
}

/// A shared REA lists its tools for the bridge's own kind of client. If that list isn't what the
/// cache had, neither will the one be that this client was given.
void ListStage::checkTools(const QByteArray &fingerprint, const QByteArray &reply)
{
    if (!m_seat.chat())
        return;
    for (const Message &answer : readServerLine(reply)) {
        m_cache.keep(fingerprint, {ClientKind::plain(), toolList.method}, Listing::of(answer), this,
                     [this, fingerprint] {
                         m_cache.forgetOthers(fingerprint, {ClientKind::plain(), toolList.method});
                         emit m_seat.heard({.bytes = stand_in::notification(toolList.changed),
                                            .method = QString::fromLatin1(toolList.changed)});
                     });
    }
}

void ListStage::onSettled()
{
    m_quietTimer->stop();
    if (m_seat.isReady() && handshake().initialize && !handshake().initialized.isEmpty())
        askForLists({});
    // A REA that never answers one of our requests must not hold up the client for ever. One that
    // answers nothing at all has failed to start by then.
    if (!isAnswerDue())
        m_answerTimeout->stop();
    else if (!m_answerTimeout->isActive())
        m_answerTimeout->start(m_seat.context().config.startTimeout + 2s);
    if (isAnswerDue() || m_seat.isWaiting() || pipeline().firstWaiting())
        return;

    // REA may still owe us the answer to `server/discover`. So that it reaches the cache, the end
    // of the input waits for that answer, or for the quiet timer.
    if (m_hasInputEnded && !m_seat.instance())
        m_seat.session().end(EndReason::ClosedByClient);
    else if (m_hasInputEnded && m_rea.relayed.isEmpty())
        stop();
    else if (m_seat.instance())
        m_quietTimer->start(limits::unusedReaTime);
}

void ListStage::onAnswerTimeout()
{
    m_rea.listsDue = 0;
    m_rea.relayed.clear();
    m_cache.release(this);
    if (!m_isInCase)
        stop();
    wake();
}

/// Stops a REA that was needed only to fill the cache.
void ListStage::onQuiet()
{
    const SessionInfo session = m_seat.session().info();
    const bool keepsRea = m_rea.mustBeKept || session.keptAlive;
    if (!m_hasInputEnded && session.requestsInFlight > 0) {
        m_quietTimer->start(limits::unusedReaTime);
    } else if (m_hasInputEnded || (keepsRea && !m_isInCase)) {
        stop();
        wake();
    } else if (keepsRea) {
        m_cache.release(this);
    } else {
        forgetRea();
        m_seat.dropInstance();
    }
}

void ListStage::forgetRea(const Text &failure)
{
    m_rea = {};
    m_quietTimer->stop();
    m_answerTimeout->stop();
    m_cache.release(this, failure);
}

void ListStage::stop(const Text &failure)
{
    setOn(false);
    m_lookup.takeResult();
    forgetRea(failure);
    emit stopped();
}

} // namespace bridge
