#include "bridge/stages/guard_stage.h"

#include "bridge/base/utf8.h"
#include "bridge/call/pipeline.h"
#include "bridge/instance/instance.h"
#include "bridge/protocol/stand_in.h"
#include "bridge/workspace/route.h"
#include "bridge/workspace/workspace.h"

#include <QUuid>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

/// The name of the ruling that keeps a call from a REA which lacks its sandbox.
constexpr auto missingSandbox = "missing sandbox:"_L1;

QJsonObject continuationOf(const QJsonValue &parameters, const QJsonValue &requestState)
{
    return {{u"name"_s, parameters[u"name"]},
            {u"arguments"_s, parameters[u"arguments"].toObject()},
            {u"state"_s, requestState.toString()}};
}

} // namespace

GuardStage::GuardStage(Seat &seat)
    : Stage(Call::State::Gated)
    , m_seat(seat)
    , m_timeout(seat.context().scheduler.makeTimer([this] { onApprovalTimeout(); }))
{
}

void GuardStage::enforce(const GuardConfig &guard, bool isPaused)
{
    m_guard = guard;
    if (!guard.problem.isEmpty())
        m_guard.ruleSets = {Rules{{QString(everyTool), Verdict::Deny}}};
    m_isPaused = isPaused;
    m_firstUnknown = 0;
    // It judges the waiting calls once more, and `onSettled` turns it off if nothing is left to do.
    setOn(true);
    wake();
}

Stage::Step GuardStage::take(Call &call)
{
    if (!call.request.isRequest()) {
        // A tool call with no id can't be refused, so it is sent only while nothing is guarded.
        if (m_isPaused || !call.instance || m_guard.restricts(call.instance->process().sandbox()))
            call.finish({CallOutcome::Denied});
        return Step::Pass;
    }
    // Other chats may be waiting for what the host wants to do, and one of them can have it done.
    if (call.isOwn() && m_isPaused) {
        call.finish(CallEnd::interrupted());
        return Step::Pass;
    }
    if (call.instance)
        call.instance->expect(call.request);
    if (!call.isApproved && !call.approval)
        call.isApproved = claimContinuation(call.request);

    // The tool that carried this call has passed the guard already, but the user may have denied
    // that tool since.
    const bool isCarrierDenied =
        !call.carrier.isEmpty()
        && std::any_of(
            m_guard.ruleSets.cbegin(), m_guard.ruleSets.cend(),
            [&call](const Rules &rules) { return rules.value(call.carrier) == Verdict::Deny; });
    const std::optional<Ruling> ruling =
        isCarrierDenied ? Ruling{call.carrier, Verdict::Deny} : rulingFor(call);
    const bool isBehindUnknown = m_firstUnknown != 0 && m_firstUnknown < call.place;
    if (!isBehindUnknown)
        m_firstUnknown = ruling ? 0 : call.place;
    if (!ruling)
        return Step::SetAside;
    if (ruling->verdict == Verdict::Deny) {
        refuse(call, "denied_by_rule"_L1, whyDenied(*ruling), ruling->text());
        return Step::Pass;
    }
    if (ruling->verdict == Verdict::Allow)
        call.approval.reset();
    else if (!call.approval && !m_isPaused && askIfWorthIt(call, *ruling))
        return Step::SetAside;
    if (call.state != Call::State::Done && (m_isPaused || call.approval || isBehindUnknown))
        return Step::SetAside;
    return Step::Pass;
}

bool GuardStage::askIfWorthIt(Call &call, const Ruling &ruling)
{
    Instance *rea = call.ownRuling ? nullptr : judgingRea(call);
    const std::optional<Forecast> forecast =
        rea ? rea->tools().forecastFor(call.request) : Forecast();
    if (!forecast)
        return true;
    // Only on REA's own word does a call go to it unasked. It then says what would allow the call.
    if (forecast->isSwitchedOff)
        return false;
    if (forecast->whyForbidden.isEmpty())
        ask(call, ruling);
    else
        refuse(call, "denied_by_policy"_L1, forecast->whyForbidden, ruling.text());
    return forecast->whyForbidden.isEmpty();
}

/// A call that has no REA yet is judged by its chat's present one, and later again by its own.
Instance *GuardStage::judgingRea(const Call &call) const
{
    return call.instance ? call.instance : m_seat.instance();
}

std::optional<QStringList> GuardStage::classesOf(const Call &call) const
{
    if (call.route && !call.route->needsRea())
        return QStringList();
    Instance *rea = judgingRea(call);
    return rea ? rea->tools().classesOf(call.request) : std::nullopt;
}

std::optional<Ruling> GuardStage::rulingFor(const Call &call) const
{
    const QString &tool = call.request.name;
    Ruling strictest;
    std::optional<QStringList> classes;
    for (const Rules &rules : m_guard.ruleSets) {
        std::optional<Ruling> ruling = Ruling::forTool(rules, tool);
        if (!ruling) {
            classes = classes ? classes : classesOf(call);
            if (!classes)
                return std::nullopt;
            ruling = Ruling::strictest(rules, QStringList{tool} + *classes);
        }
        if (ruling->verdict > strictest.verdict)
            strictest = *ruling;
    }
    if (call.instance && call.instance->process().sandbox() < m_guard.sandbox
        && strictest.verdict != Verdict::Deny) {
        classes = classes ? classes : classesOf(call);
        if (!classes)
            return std::nullopt;
        if (!classes->isEmpty())
            return Ruling{missingSandbox, Verdict::Deny};
    }
    if (call.ownRuling && !call.isApproved && strictest.verdict != Verdict::Deny)
        return call.ownRuling;
    if (strictest.verdict == Verdict::Ask && (call.isApproved || m_granted.contains(tool)))
        return Ruling();
    return strictest;
}

Text GuardStage::whyDenied(const Ruling &ruling) const
{
    if (ruling.name == missingSandbox)
        return trText("The user has set a sandbox since this REA was started. Such a call needs a "
                      "new REA, so the user must restart this session first.");
    return m_guard.problem.isEmpty()
               ? trText("The user's rule \"%1\" refused this call.").arg(ruling.text())
               : trText("The user's rules can't be enforced until this is mended: %1")
                     .arg(m_guard.problem.asSentence());
}

/// Whether this call answers a question that an approved call was asked. That holds only once for
/// each question, and only for the same tool and arguments.
bool GuardStage::claimContinuation(const Message &call)
{
    if (m_continuations.isEmpty())
        return false;
    const QJsonValue parameters = decodeJson(call.bytes)[u"params"];
    const bool isContinuation =
        parameters[u"inputResponses"].isObject() || parameters[u"requestState"].isString();
    return isContinuation
           && m_continuations.removeOne(continuationOf(parameters, parameters[u"requestState"]));
}

void GuardStage::onEnd(const Call &call, const CallEnd &end)
{
    constexpr qsizetype mostAwaited = 32;
    if (call.place == m_firstUnknown) {
        m_firstUnknown = 0;
        wake();
    }
    if (!call.isApproved || !isQuestion(end.reply))
        return;
    m_continuations.append(continuationOf(decodeJson(call.request.bytes)[u"params"],
                                          decodeJson(end.reply.bytes)[u"result"][u"requestState"]));
    if (m_continuations.size() > mostAwaited)
        m_continuations.removeFirst();
}

void GuardStage::ask(Call &call, const Ruling &ruling)
{
    // The id is random, so that an answer which comes late can't fit another call.
    call.approval = std::make_unique<Approval>(
        Approval{.id = QUuid::createUuid().toString(QUuid::Id128).left(8),
                 .tool = call.request.name,
                 .request = call.request.bytes,
                 .rule = ruling.text(),
                 .isRestore = call.isOwn(),
                 .classes = classesOf(call).value_or(QStringList()),
                 .askedAt = QDateTime::currentDateTimeUtc(),
                 .deadline = m_seat.context().scheduler.now() + limits::approvalTime});
    record({"approval_asked"_L1, call.request.name, ruling.text()});
}

void GuardStage::refuse(Call &call, QLatin1StringView code, const Text &why,
                        const QString &rule) const
{
    record({code, call.request.name, rule});
    const QString advice =
        u" REA Bridge didn't run it. Don't try another way to do the same; ask the user."_s;
    call.finish(
        {CallOutcome::Denied, stand_in::denial(call.request, why.english() + advice), code, why});
}

void GuardStage::refuseAbandoned()
{
    pipeline().inOneStep([this] {
        for (const CallPtr &call : waiting()) {
            if (!call->isOwn())
                refuse(*call, "client_left"_L1, trText("The client left while this call was held."),
                       call->approval ? call->approval->rule : QString());
        }
    });
}

std::optional<Approval> GuardStage::answer(const QString &approvalId, Approval::Answer answer)
{
    for (const CallPtr &call : waiting()) {
        if (!call->approval || call->approval->id != approvalId)
            continue;
        const Approval approval = *call->approval;
        if (answer == Approval::Answer::Refuse) {
            refuse(*call, "refused_by_user"_L1,
                   trText("The user's rule \"%1\" held this call, and the user refused it.")
                       .arg(approval.rule),
                   approval.rule);
        } else {
            const bool isForSession = answer == Approval::Answer::ApproveForSession;
            call->isApproved = true;
            if (isForSession)
                m_granted.insert(approval.tool);
            record({isForSession ? "approved_for_session"_L1 : "approved"_L1, approval.tool,
                    approval.rule});
        }
        wake();
        return approval;
    }
    return std::nullopt;
}

void GuardStage::onApprovalTimeout()
{
    pipeline().inOneStep([this] {
        for (const CallPtr &call : waiting()) {
            if (!call->approval || call->approval->deadline > m_seat.context().scheduler.now())
                continue;
            const QString rule = call->approval->rule;
            refuse(*call, "approval_timed_out"_L1,
                   trText("The user's rule \"%1\" refused this call, because nobody approved it "
                          "within two minutes.")
                       .arg(rule),
                   rule);
        }
    });
}

void GuardStage::onSettled()
{
    std::optional<Clock::time_point> first;
    for (const CallPtr &call : waiting()) {
        if (call->approval)
            first = std::min(call->approval->deadline, first.value_or(Clock::time_point::max()));
    }
    if (first)
        m_timeout->start(std::chrono::ceil<std::chrono::milliseconds>(
            std::max(*first - m_seat.context().scheduler.now(), Clock::duration())));
    else
        m_timeout->stop();
    setOn(m_isPaused || m_guard.restricts(SandboxMode::Off) || m_seat.workspace().isCase());
    emit changed();
}

void GuardStage::record(const GuardEvent &event) const
{
    // The tool's name comes from a message's body, so only the journal gets it.
    const bool needsUser = event.kind == "approval_asked"_L1 || event.kind == "runaway"_L1;
    m_seat.client().logger.write(needsUser ? LogLevel::Warn : LogLevel::Info, u"guard event"_s,
                                 {{u"event"_s, event.kind}, {u"detail"_s, event.detail}});
    if (const auto &journal = m_seat.context().config.recordGuardEvent)
        journal(m_seat.session().info(), event);
}

void GuardStage::describe(SessionInfo &info) const
{
    for (const CallPtr &call : waiting()) {
        ++info.heldCalls;
        if (call->approval)
            info.approvals.append(*call->approval);
    }
}

} // namespace bridge
