#include "app/cli/ask.h"
#include "app/cli/await.h"
#include "app/cli/runners.h"
#include "app/cli/terminal.h"
#include "app/connector/tool_call.h"
#include "app/platform/os.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;

namespace app::cli {
namespace {

bridge::Result<QJsonObject> toolArgumentsIn(const Invocation &invocation)
{
    if (!invocation.arguments.contains(u"arguments"))
        return {};
    QJsonParseError error{};
    const auto parsed = QJsonDocument::fromJson(invocation.text(u"arguments").toUtf8(), &error);
    if (parsed.isObject())
        return parsed.object();
    return bridge::failure(
        ErrorCode::InvalidArgument,
        uR"(The arguments must be a JSON object, such as '{"path":"sample"}'%1.)"_s.arg(
            parsed.isNull() ? u": "_s + error.errorString() : QString()));
}

void printToolProgress(const QJsonObject &progress)
{
    QString text = QString::number(progress[u"progress"].toDouble());
    if (progress[u"total"].isDouble())
        text += u'/' + QString::number(progress[u"total"].toDouble());
    terminal::printToStderr(u"[%1] %2"_s.arg(text, progress[u"message"].toString()).trimmed());
}

/// Gives the result's text, or its structured content if it has no text.
QStringList toolResultLines(const QJsonValue &result)
{
    QStringList lines;
    for (const QJsonValue item : result[u"content"].toArray()) {
        if (item[u"text"].isString())
            lines += item[u"text"].toString().split(u'\n');
    }
    const QJsonValue structured = result[u"structuredContent"];
    return lines.isEmpty() && structured.isObject() ? terminal::jsonLines(structured) : lines;
}

} // namespace

ExitCode call(const Invocation &invocation)
{
    const bridge::Result<QJsonObject> arguments =
        checkNamedCase(invocation).and_then([&] { return toolArgumentsIn(invocation); });
    if (!arguments)
        return fail(arguments.error());
    ToolCall call(invocation.text(u"tool"), *arguments);
    if (os::isTerminal(os::Stream::Error))
        QObject::connect(&call, &ToolCall::progressed, &call, printToolProgress);
    const auto start = [&] {
        return call.start(invocation.paths.socket, invocation.text(u"case"));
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
    const ExitCode printed = print(invocation, answer, toolResultLines);
    return answer && (*answer)[u"isError"].toBool() ? ExitCode::Failed : printed;
}

} // namespace app::cli
