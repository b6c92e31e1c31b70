#include "app/cli/ask.h"
#include "app/cli/await.h"
#include "app/cli/report_lines.h"
#include "app/cli/runners.h"
#include "app/cli/terminal.h"
#include "app/control/host_json.h"
#include "app/host/operations.h"
#include "app/platform/os.h"
#include "app/present/diagnostics.h"

#include <QFile>
#include <QFileInfo>

using namespace Qt::StringLiterals;
using app::control::RunningHost;
using bridge::ErrorCode;
using bridge::Result;

namespace app::cli {

ExitCode status(const Invocation &invocation)
{
    Invocation asked = invocation;
    asked.arguments.insert(u"for_terminal"_s, !invocation.json);
    const Answer answer = ask(asked);
    if (answer || answer.error().code() != ErrorCode::NoHost)
        return print(invocation, answer, statusLines);

    const StandaloneOperations operations = operationsFor(invocation);
    const Result<FoundRea> found =
        await([&](QObject *context) { return operations.tools.locateRea(context); });
    print(invocation, QJsonObject{{u"running"_s, false}, {u"rea"_s, control::toJson(found)}},
          statusLines);
    return ExitCode::Failed;
}

ExitCode doctor(const Invocation &invocation)
{
    const Answer answer = ask(invocation, Wait::Forever);
    const ExitCode printed = print(invocation, answer, [](const QJsonValue &report) {
        return diagnosticsOf(control::checkupFrom(report));
    });
    return answer && !control::checkupFrom(*answer).isHealthy ? ExitCode::Failed : printed;
}

ExitCode logs(const Invocation &invocation)
{
    const auto printLine = [&invocation](const QJsonValue &item) {
        const QString line = item.toString();
        return invocation.json ? os::writeAll(os::Stream::Out, line.toUtf8())
                               : terminal::print(logLine(line));
    };
    const Answer answer =
        ask(invocation, invocation.flag(u"follow") ? Wait::Forever : Wait::Briefly, printLine);
    if (answer)
        return ExitCode::Done;
    const QString &file = invocation.paths.logFile;
    if (answer.error().code() == ErrorCode::NoHost && QFileInfo::exists(file))
        return fail(
            answer.error().reworded(u"No host is running. The last one's log is "_s + file));
    return fail(answer.error());
}

ExitCode token(const Invocation &invocation)
{
    const Answer answer = ask(invocation);
    if (answer && (*answer)[u"storage"] == u"temporary"_s)
        terminal::printError(u"This token is temporary; `rea-bridge status` says why."_s);
    return print(invocation, answer,
                 [](const QJsonValue &report) { return QStringList{report[u"token"].toString()}; });
}

ExitCode headers(const Invocation &invocation)
{
    // A client runs this just before it connects, so the host has to be there.
    startHost(invocation.paths);
    const Answer answer =
        RunningHost(invocation.paths.socket).token().map([](const QString &secret) {
            return QJsonValue(QJsonObject{{u"Authorization"_s, u"Bearer "_s + secret}});
        });
    return print(invocation, answer, [](const QJsonValue &header) {
        return QStringList{QString::fromUtf8(ConfigText::compactJson(header))};
    });
}

ExitCode stop(const Invocation &invocation)
{
    const RunningHost host(invocation.paths.socket);
    const bool force = invocation.flag(u"force");
    Result<> stopped = host.stop(force);
    if (!stopped && force && stopped.error().code() == ErrorCode::TimedOut) {
        stopped = host.kill();
        if (stopped) {
            // Connectors would otherwise take this for a crash, and start a new host.
            os::waitUntilUnused(invocation.paths.crashSign());
            QFile::remove(invocation.paths.crashSign());
            terminal::printToStderr(
                u"The host wasn't answering, and was killed. Each REA now stops by itself."_s);
        }
    }
    return stopped ? ExitCode::Done : fail(stopped.error());
}

} // namespace app::cli
