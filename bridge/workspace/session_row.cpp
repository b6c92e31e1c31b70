#include "bridge/workspace/session_row.h"

#include "bridge/instance/instance.h"
#include "bridge/workspace/desk.h"

#include <map>

using namespace Qt::StringLiterals;

namespace bridge {

SessionInfo SessionRow::info() const
{
    SessionInfo info = clientInfo();
    info.isRestoring = desk() && desk()->target().isRestoring();
    if (const Instance *rea = instance())
        rea->describe(info);
    return info;
}

SessionDetail SessionRow::detail() const
{
    SessionDetail detail{info()};
    // A rescued call has ended for its client. While it runs, it is shown in that entry's place.
    std::map<quint64, CallInfo> calls;
    for (const CallInfo &call : clientCalls() + detail.info.rescuedCalls)
        calls[call.number] = call;
    for (auto &[number, call] : calls)
        detail.calls.append(std::move(call));
    if (Instance *rea = instance())
        detail.errorLines = rea->process().output().lastErrorLines();
    return detail;
}

qsizetype SessionRow::cancel(std::optional<quint64> number)
{
    qsizetype count = cancelAwaited(number);
    for (const CallPtr &call : instance() ? instance()->calls().rescued() : QList<CallPtr>()) {
        if (call->clientId == id() && call->info.number == number.value_or(call->info.number)) {
            call->instance->calls().cancelForUser(*call);
            ++count;
        }
    }
    if (count > 0)
        logger().info(u"calls cancelled by the user"_s, {{u"count"_s, count}});
    return count;
}

void SessionRow::setKeptAlive(bool isKept)
{
    m_info.keptAlive = isKept;
    // A session keeps whichever REA it is on, and passes that on to its last one when it ends.
    if (desk() && (!isKept || activity().state == SessionState::Parked))
        desk()->setKeptAlive(isKept);
    applySettings();
}

Result<> SessionRow::stopRea(EndReason reason, const Text &detail) const
{
    if (!desk())
        return failure(
            ErrorCode::WrongState,
            caseName().isEmpty() ? trText(
                "Outside a case, a REA ends only with its session. End or restart the session.")
                                 : trText("That session has no REA just now."));
    if (desk()->state() != Desk::State::Ended)
        desk()->stop(reason, detail);
    return {};
}

GuardConfig SessionRow::guardIn(const SessionConfig &config) const
{
    GuardConfig own = config.guardOf(caseName());
    if (!m_info.hasOldCase)
        return own;
    // A chat that was open before its folder became a case must not escape that case's rules.
    const GuardConfig other = config.guardOf(m_info.newCaseName);
    return {own.ruleSets + other.ruleSets, Text::join({own.problem, other.problem}),
            std::max(own.sandbox, other.sandbox)};
}

void SessionRow::noteChange()
{
    ++m_info.revision;
    emit changed();
}

} // namespace bridge
