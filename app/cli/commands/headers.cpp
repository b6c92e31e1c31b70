#include "app/cli/host_command.h"
#include "app/text/config_text.h"

using namespace Qt::StringLiterals;

namespace app::cli {

Command headersCommand()
{
    const auto run = [](const Invocation &invocation) {
        // A client runs this just before it connects, so the host has to be there.
        startHost(invocation.paths);
        const bridge::Result<QString> token = control::RunningHost(invocation.paths.socket).token();
        if (!token)
            return fail(token.error());
        const QJsonObject header{{u"Authorization"_s, u"Bearer "_s + *token}};
        return print(invocation, header, QString::fromUtf8(ConfigText::compactJson(header)));
    };
    return {
        "headers", "Print the Authorization header as JSON, for a client's header helper", {}, run};
}

} // namespace app::cli
