#include "app/cli/ask.h"
#include "app/cli/await.h"
#include "app/cli/command_table.h"
#include "app/cli/terminal.h"
#include "app/connector/tool_call.h"
#include "app/control/session_reports.h"
#include "app/platform/files.h"
#include "app/platform/os.h"

#include <QDir>
#include <QTimer>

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

/// Says on stderr how to answer, if a script's call of this tool waits for approval. Returns
/// whether one does.
bool explainApproval(const Invocation &invocation)
{
    const Answer waiting = control::RunningHost(invocation.paths.socket)
                               .call({{u"command"_s, u"approvals"_s}}, Wait::Briefly);
    bool isWaiting = false;
    for (const auto &each :
         control::fromJson<QList<control::PendingCallReport>>(waiting.value_or(QJsonValue()))) {
        if (each.client != ToolCall::clientName
            || (each.tool != invocation.text(u"tool") && !each.isRestore))
            continue;
        isWaiting = true;
        terminal::printToStderr(
            u"The rule \"%1\" holds a call of %2. Answer in the window, or see: rea-bridge approvals"_s
                .arg(each.rule, each.tool));
    }
    return isWaiting;
}

ExitCode runCall(const Invocation &invocation)
{
    const bridge::Result<QJsonObject> arguments = checkNamedCase(invocation).and_then([&] {
        return ToolCall::parseArguments(invocation.text(u"arguments"));
    });
    if (!arguments)
        return fail(arguments.error());
    ToolCall call(invocation.text(u"tool"), *arguments);
    if (os::isTerminal(os::Stream::Error))
        QObject::connect(&call, &ToolCall::progressed, &call, printToolProgress);
    const QString sample = invocation.text(u"sample");
    const auto start = [&] {
        return call.start(invocation.paths.socket, invocation.text(u"case"), os::workingFolder(),
                          sample.isEmpty()
                              ? QString()
                              : QDir(os::workingFolder()).absoluteFilePath(expandHome(sample)));
    };
    if (!start()) {
        if (!startHost(invocation.paths))
            return ExitCode::Failed;
        if (!start())
            return fail({ErrorCode::HostLost, u"The host went away."_s});
    }
    QTimer approvalCheck;
    approvalCheck.callOnTimeout([&] {
        if (explainApproval(invocation))
            approvalCheck.stop();
    });
    approvalCheck.start(std::chrono::seconds(2));
    const Answer answer =
        awaitCallback<bridge::Result<QByteArray>>([&call](QObject *context, const auto &done) {
            QObject::connect(&call, &ToolCall::finished, context, done, Qt::SingleShotConnection);
        }).and_then(ToolCall::resultIn);
    if (!answer)
        return fail(answer.error());
    const ExitCode code = (*answer)[u"isError"].toBool() ? ExitCode::Failed : ExitCode::Done;
    return print(invocation, *answer,
                 {invocation.json ? QStringList() : ToolCall::linesOf(*answer), code});
}

} // namespace

Command callCommand()
{
    return {"call",
            "Call one of REA's tools, sharing the case's living REAs",
            {argument("tool", "The tool's name"),
             optionalArgument("arguments", "Its arguments, as a JSON object"), joinedCase,
             option("sample", "--sample", "PATH",
                    "Call it on this sample, and change nobody's current one"),
             jsonOption},
            runCall};
}

} // namespace app::cli
