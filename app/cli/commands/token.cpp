#include "app/cli/host_command.h"
#include "app/control/host_reports.h"

using namespace Qt::StringLiterals;
using app::control::TokenReport;
using bridge::Result;

namespace app::cli {
namespace {

Result<TokenStatus> usableToken(const Result<TokenStatus> &token)
{
    if (token && token->value.isEmpty())
        return bridge::failure(bridge::ErrorCode::WrongState,
                               u"The host has no token until its settings are valid."_s);
    return token;
}

} // namespace

Command tokenCommand()
{
    return HostCommand<TokenReport>(
               control::names::token, "Print the bearer token",
               {flag("rotate", "--rotate", "Replace it first; the old one stops working at once"),
                caseOption("A token that opens only this case")})
        .handle([](Operations &operations, const Call &call) {
            HostOperations &host = operations.host;
            if (call.has(u"case"))
                return host.caseToken(call.text(u"case"), call.flag(u"rotate"), call.context)
                    .then(&usableToken);
            if (call.flag(u"rotate"))
                return host.rotateToken(call.context).then(&usableToken);
            return host.settledToken(call.context).then([](const TokenStatus &token) {
                return usableToken(token);
            });
        })
        .print([](const TokenReport &report) {
            return Output({report.token}, ExitCode::Done,
                          report.storage == u"temporary"
                              ? u"This token is temporary; `rea-bridge status` says why."_s
                              : QString());
        });
}

} // namespace app::cli
