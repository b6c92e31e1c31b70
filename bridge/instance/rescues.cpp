#include "bridge/instance/rescues.h"

#include "bridge/base/fixed_limits.h"

#include <QJsonDocument>

using namespace std::chrono_literals;

namespace bridge {
namespace {

/// Returns a call's parameters in a form that is equal for equal calls, however they are spelled.
QJsonObject comparableParameters(const Message &call)
{
    QJsonObject parameters = QJsonDocument::fromJson(call.bytes)[u"params"].toObject();
    parameters.remove(u"_meta");
    if (parameters.value(u"arguments") == QJsonObject())
        parameters.remove(u"arguments");
    return parameters;
}

} // namespace

Rescues::Rescues(const ToolCatalog &tools, Scheduler &scheduler)
    : m_tools(tools)
    , m_scheduler(scheduler)
    , m_expiry(scheduler.makeTimer([this] { dropExpired(); }))
{
}

void Rescues::noteSent(Call &call)
{
    const ToolTraits traits = m_tools.traitsOf(call.request.name);
    call.turn = ++m_lastTurn;
    // A REA in a case has one target for life, so opening that again changes nothing.
    if (traits.opensTarget)
        return;
    if (!traits.isReadOnly) {
        m_lastWrite = call.turn;
        m_offers.clear();
    }
    // An agent often starts several analyses at once, and each must still be rescued for its retry.
    // So a call like that outdates the earlier ones only when it has finished.
    if (!traits.isReadOnly && !(traits.isRepeatable && traits.isSafeToFinish))
        m_staleBefore = call.turn;
}

void Rescues::noteEnd(const Call &call, const CallEnd &end, std::chrono::seconds slow)
{
    const ToolTraits traits = m_tools.traitsOf(call.request.name);
    if (end.outcome == CallOutcome::Done && !call.rescuedAtTurn && !traits.isReadOnly
        && !traits.opensTarget)
        m_staleBefore = std::max(m_staleBefore, call.turn);
    if (!call.info.isRescued)
        return;
    --m_count;
    // A retry may fare better than a call that has failed.
    const bool hasResult = end.outcome == CallOutcome::Done && !isQuestion(end.reply);
    const std::chrono::seconds held =
        m_scheduler.now() - call.info.began < slow ? slow : limits::heldReplyTime;
    for (Offer &offer : m_offers) {
        if (offer.call.get() == &call) {
            offer.end = end;
            offer.expires = m_scheduler.now() + (hasResult ? held : 0s);
        }
    }
    dropExpired();
}

bool Rescues::canRescue(const Call &call) const
{
    return call.isClientsToolCall() && m_count < limits::requestsInFlight
           && m_tools.traitsOf(call.request.name).isSafeToFinish;
}

void Rescues::rescue(Call &call)
{
    call.info.isRescued = true;
    ++m_count;
    // A call is rescued again when its retry is cancelled. If a call that writes has been sent
    // since the first rescue, it stays off offer.
    const quint64 firstRescue = call.rescuedAtTurn.value_or(m_lastTurn);
    call.rescuedAtTurn = firstRescue;
    if (call.turn < m_staleBefore || firstRescue < m_lastWrite
        || m_tools.traitsOf(call.request.name).opensTarget)
        return;
    // The parameters are empty only if the call is nested too deeply to be read.
    if (const QJsonObject parameters = comparableParameters(call.request); !parameters.isEmpty())
        m_offers.append({call.shared_from_this(), parameters});
    if (m_offers.size() > limits::rescuedCalls)
        m_offers.removeFirst();
}

CallPtr Rescues::offerFor(const Call &retry) const
{
    std::optional<QJsonObject> parameters; // They are parsed only if the tool is the same.
    const auto found = std::find_if(m_offers.begin(), m_offers.end(), [&](const Offer &offer) {
        if (offer.call->request.name != retry.request.name)
            return false;
        if (!parameters)
            parameters = comparableParameters(retry.request);
        return offer.parameters == *parameters;
    });
    return found == m_offers.end() ? nullptr : found->call;
}

Rescues::Offer Rescues::take(const Call &offered)
{
    const auto found =
        std::find_if(m_offers.begin(), m_offers.end(),
                     [&offered](const Offer &offer) { return offer.call.get() == &offered; });
    return m_offers.takeAt(found - m_offers.begin());
}

void Rescues::give(const Call &offered, Call &retry)
{
    Offer offer = take(offered);
    if (offer.end) {
        offer.end->reply.replaceId(&Message::id, retry.request.id);
        return retry.finish(*offer.end);
    }
    --m_count;
    offer.call->info.isRescued = false;
    offer.call->info.number = retry.info.number;
    offer.call->clientId = retry.clientId;
    offer.call->retry = retry.shared_from_this();
    retry.joined = offer.call;
    retry.moveTo(Call::State::Running);
}

void Rescues::dropExpired()
{
    const Clock::time_point now = m_scheduler.now();
    m_offers.removeIf([now](const Offer &offer) { return offer.expires <= now; });
    Clock::time_point next = Clock::time_point::max();
    for (const Offer &offer : std::as_const(m_offers))
        next = std::min(next, offer.expires);
    if (next != Clock::time_point::max())
        m_expiry->start(std::chrono::ceil<std::chrono::milliseconds>(next - now));
}

} // namespace bridge
