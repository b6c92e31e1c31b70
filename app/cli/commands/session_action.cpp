#include "app/cli/host_command.h"
#include "app/control/session_reports.h"

using namespace Qt::StringLiterals;
using app::control::SessionReport;

namespace app::cli {
namespace {

Command cancelCommand()
{
    return HostCommand<SessionReport>(
               "cancel", "Cancel a session's running calls; the session lives on",
               {sessionArgument, optionalArgument("call", "Only the call with this number")})
        .handle([](Operations &operations, const Call &call) {
            const std::optional<quint64> number =
                call.has(u"call") ? std::optional(call.text(u"call").toULongLong()) : std::nullopt;
            return operations.sessions.cancelCall(call.text(u"id"), number, call.context);
        })
        .print(
            [](const SessionReport &session) { return u"Cancelled, in session "_s + session.id; });
}

Command keepCommand()
{
    return HostCommand<SessionReport>("keep",
                                      "Exempt a session from the idle timeout and from reclaiming",
                                      {sessionArgument, flag("off", "--off", "Undo that")})
        .handle([](Operations &operations, const Call &call) {
            return operations.sessions.keepAlive(call.text(u"id"), !call.flag(u"off"),
                                                 call.context);
        })
        .print([](const SessionReport &session) {
            return session.isKeptAlive ? u"Keeping session %1 alive"_s.arg(session.id)
                                       : u"Session %1 can time out again"_s.arg(session.id);
        });
}

Command restartCommand()
{
    return HostCommand<SessionReport>("restart",
                                      "Give a connector's session a fresh REA at its next request",
                                      {sessionArgument})
        .handle([](Operations &operations, const Call &call) {
            return operations.sessions.restart(call.text(u"id"), call.context);
        })
        .print([](const SessionReport &session) {
            return u"Ended session %1; its client's next request gets a fresh REA."_s.arg(
                session.id);
        });
}

Command killCommand()
{
    return HostCommand<SessionReport>(
               "kill", "End a session",
               {sessionArgument,
                flag("force", "--force", "Kill REA at once, with no time to clean up"),
                flag("rea", "--rea", "In a case, stop only its REA; its chats get a new one")})
        .handle([](Operations &operations, const Call &call) {
            const auto stop =
                call.flag(u"rea") ? &SessionOperations::stopRea : &SessionOperations::end;
            return (operations.sessions.*stop)(call.text(u"id"), call.flag(u"force"), call.context);
        })
        .print([](const SessionReport &session) {
            return (session.end ? u"Ended session "_s : u"Stopped the REA of session "_s)
                   + session.id;
        });
}

} // namespace

QList<Command> sessionActionCommands()
{
    return {cancelCommand(), keepCommand(), restartCommand(), killCommand()};
}

} // namespace app::cli
