#include "bridge/session/call_gate.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/session/tool_catalog.h"

#include <QUuid>

using namespace Qt::StringLiterals;

namespace bridge {

namespace {

/// The name of the ruling that keeps a call from a REA which lacks its sandbox.
constexpr auto missingSandbox = "missing sandbox:"_L1;

} // namespace

CallGate::CallGate(Scheduler &scheduler, std::function<ToolCatalog &()> findCatalog)
    : m_scheduler(scheduler)
    , m_findCatalog(std::move(findCatalog))
    , m_timeout(scheduler.makeTimer([this] { onApprovalTimeout(); }))
{
}

void CallGate::enforce(const GuardPolicy &guard, SandboxMode actual)
{
    m_ruleSets = guard.problem.isEmpty() ? guard.ruleSets
                                         : QList{Rules{{QString(everyTool), Verdict::Deny}}};
    m_problem = guard.problem;
    m_lacksSandbox = actual < guard.sandbox;
    m_isRestricted =
        m_lacksSandbox || std::any_of(m_ruleSets.cbegin(), m_ruleSets.cend(), restrictsAnything);
    review();
}

void CallGate::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    review();
}

void CallGate::forgetGrants()
{
    m_granted.clear();
    m_approved = {};
}

bool CallGate::lets(const Message &call, bool isApproved)
{
    if (isOpen())
        return true;
    if (m_isPaused || std::any_of(m_held.begin(), m_held.end(), [](const Held &held) {
            return !held.approval;
        }))
        return false;
    const std::optional<Ruling> ruling = rulingFor(call, isApproved);
    return ruling && ruling->verdict == Verdict::Allow;
}

void CallGate::submit(const Message &call, bool isApproved, const Done &done)
{
    m_held.push_back({call, done, {.isApproved = isApproved}});
    review();
}

void CallGate::noteEnded(const RpcId &id, const QByteArray &reply)
{
    m_approved.finish(id, reply);
    withdraw(id);
}

void CallGate::withdraw(const RpcId &id)
{
    const auto found = std::find_if(m_held.begin(), m_held.end(),
                                    [&id](const Held &held) { return held.call.id == id; });
    if (found == m_held.end())
        return;
    m_held.erase(found);
    emit changed();
}

void CallGate::clear()
{
    m_held.clear();
    m_timeout->stop();
}

void CallGate::refuseAbandoned()
{
    for (Held &held : m_held) {
        if (held.call.id.isValid())
            refuse(held, "client_left"_L1, trText("The client left while this call was held."),
                   held.approval ? held.approval->rule : QString());
    }
    review();
}

std::optional<Ruling> CallGate::rulingFor(const Message &call, bool isApproved)
{
    Ruling strictest;
    std::optional<QStringList> classes;
    for (const Rules &rules : std::as_const(m_ruleSets)) {
        std::optional<Ruling> ruling = Ruling::forTool(rules, call.name);
        if (!ruling) {
            classes = classes ? classes : catalog().classesOf(call);
            if (!classes)
                return std::nullopt;
            ruling = Ruling::strictest(rules, QStringList{call.name} + *classes);
        }
        if (ruling->verdict > strictest.verdict)
            strictest = *ruling;
    }
    if (m_lacksSandbox && strictest.verdict != Verdict::Deny) {
        classes = classes ? classes : catalog().classesOf(call);
        if (!classes)
            return std::nullopt;
        if (!classes->isEmpty())
            return Ruling{missingSandbox, Verdict::Deny};
    }
    if (strictest.verdict == Verdict::Ask && (isApproved || m_granted.contains(call.name)))
        return Ruling();
    return strictest;
}

Text CallGate::whyDenied(const Ruling &ruling) const
{
    if (ruling.name == missingSandbox)
        return trText("The user has set a sandbox since this REA was started. Such a call needs a "
                      "new REA, so the user must restart this session first.");
    return m_problem.isEmpty()
               ? trText("The user's rule \"%1\" refused this call.").arg(ruling.text())
               : trText("The user's rules can't be enforced until this is mended: %1")
                     .arg(m_problem.asSentence());
}

ToolCatalog &CallGate::catalog()
{
    if (!m_catalog) {
        m_catalog = &m_findCatalog();
        connect(m_catalog, &ToolCatalog::learned, this, &CallGate::review);
    }
    return *m_catalog;
}

void CallGate::review()
{
    if (m_held.empty())
        return;
    // The settled calls are all taken out first, because a callback may come back to the gate.
    std::list<Held> settled;
    bool isQueueBlocked = m_isPaused;
    for (auto next = m_held.begin(); next != m_held.end();) {
        const auto held = next++;
        if (judge(*held, isQueueBlocked))
            settled.splice(settled.end(), m_held, held);
    }
    scheduleTimeout();
    for (const Held &held : settled)
        held.done(held.decision);
    emit changed();
}

bool CallGate::judge(Held &held, bool &isQueueBlocked)
{
    if (!held.decision.refusal.isEmpty())
        return true;
    const std::optional<Ruling> ruling = rulingFor(held.call, held.decision.isApproved);
    if (!ruling) {
        isQueueBlocked = true;
        return false;
    }
    if (ruling->verdict == Verdict::Deny) {
        refuse(held, "denied_by_rule"_L1, whyDenied(*ruling), ruling->text());
        return true;
    }
    if (ruling->verdict == Verdict::Allow) {
        held.approval.reset();
        return !isQueueBlocked;
    }
    if (!held.approval && !m_isPaused)
        ask(held, *ruling);
    return false;
}

void CallGate::ask(Held &held, const Ruling &ruling)
{
    // The id is random, so that an answer which comes late can't fit another call.
    held.approval = {.id = QUuid::createUuid().toString(QUuid::Id128).left(8),
                     .tool = held.call.name,
                     .request = held.call.bytes,
                     .rule = ruling.text(),
                     .isRestore = !held.call.id.isValid(),
                     .askedAt = QDateTime::currentDateTimeUtc(),
                     .deadline = m_scheduler.now() + limits::approvalTime};
    emit noted({"approval_asked"_L1, held.call.name, ruling.text()});
}

void CallGate::refuse(Held &held, QLatin1StringView code, const Text &why, const QString &rule)
{
    held.decision = {.refusal = why, .code = code};
    emit noted({code, held.call.name, rule});
}

void CallGate::answer(const QString &approvalId, Approval::Answer answer)
{
    for (Held &held : m_held) {
        if (!held.approval || held.approval->id != approvalId)
            continue;
        const QString rule = held.approval->rule;
        if (answer == Approval::Answer::Refuse) {
            refuse(
                held, "refused_by_user"_L1,
                trText("The user's rule \"%1\" held this call, and the user refused it.").arg(rule),
                rule);
            continue;
        }
        const bool isForSession = answer == Approval::Answer::ApproveForSession;
        held.decision.isApproved = true;
        m_approved.add(held.call);
        if (isForSession)
            m_granted.insert(held.call.name);
        emit noted(
            {isForSession ? "approved_for_session"_L1 : "approved"_L1, held.call.name, rule});
    }
    review();
}

void CallGate::onApprovalTimeout()
{
    for (Held &held : m_held) {
        if (held.approval && held.approval->deadline <= m_scheduler.now())
            refuse(held, "approval_timed_out"_L1,
                   trText("The user's rule \"%1\" refused this call, because nobody approved it "
                          "within two minutes.")
                       .arg(held.approval->rule),
                   held.approval->rule);
    }
    review();
}

void CallGate::scheduleTimeout()
{
    std::optional<Clock::time_point> first;
    for (const Held &held : m_held) {
        if (held.approval)
            first = std::min(held.approval->deadline, first.value_or(Clock::time_point::max()));
    }
    if (first)
        m_timeout->start(std::chrono::ceil<std::chrono::milliseconds>(
            std::max(*first - m_scheduler.now(), Clock::duration())));
    else
        m_timeout->stop();
}

QList<Approval> CallGate::approvals() const
{
    QList<Approval> all;
    for (const Held &held : m_held) {
        if (held.approval)
            all.append(*held.approval);
    }
    return all;
}

qint64 CallGate::heldBytes() const
{
    qint64 total = 0;
    for (const Held &held : m_held)
        total += held.call.bytes.size();
    return total;
}

} // namespace bridge
