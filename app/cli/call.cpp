#include "app/cli/ask.h"
#include "app/cli/await.h"
#include "app/cli/runners.h"
#include "app/cli/terminal.h"
#include "app/connector/tool_call.h"
#include "app/platform/os.h"

#include <QDir>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;

namespace app::cli {
namespace {

void printToolProgress(const QJsonObject &progress)
{
    QString text = QString::number(progress[u"progress"].toDouble());
    if (progress[u"total"].isDouble())
        text += u'/' + QString::number(progress[u"total"].toDouble());
    terminal::printToStderr(u"[%1] %2"_s.arg(text, progress[u"message"].toString()).trimmed());
}

} // namespace

ExitCode call(const Invocation &invocation)
{
    const bridge::Result<QJsonObject> arguments = checkNamedCase(invocation).and_then([&] {
        return ToolCall::parseArguments(invocation.text(u"arguments"));
    });
    if (!arguments)
        return fail(arguments.error());
    ToolCall call(invocation.text(u"tool"), *arguments);
    if (os::isTerminal(os::Stream::Error))
        QObject::connect(&call, &ToolCall::progressed, &call, printToolProgress);
    const auto start = [&] {
        return call.start(invocation.paths.socket, invocation.text(u"case"), QDir::currentPath());
    };
    if (!start()) {
        if (!startHost(invocation.paths))
            return ExitCode::Failed;
        if (!start())
            return fail({ErrorCode::HostLost, u"The host went away."_s});
    }
    const auto answer = awaitCallback<Answer>([&call](QObject *context, const auto &done) {
        QObject::connect(&call, &ToolCall::finished, context, done, Qt::SingleShotConnection);
    });
    const ExitCode printed = print(invocation, answer, ToolCall::linesOf);
    return answer && (*answer)[u"isError"].toBool() ? ExitCode::Failed : printed;
}

} // namespace app::cli
