#include "app/rea/commands/rea_cli.h"

#include "app/rea/replies.h"
#include "bridge/log/redactor.h"
#include "bridge/process/run_command.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app::rea {
namespace {

Result<QJsonObject> objectIn(const bridge::CommandOutput &output, const QString &command)
{
    // A wrapper may print lines of its own first.
    const qsizetype start = output.out.startsWith('{') ? 0 : output.out.indexOf("\n{") + 1;
    if (const auto json = QJsonDocument::fromJson(output.out.mid(start)); json.isObject())
        return json.object();
    const QString words = bridge::Redactor().redact(
        QString::fromUtf8(output.errors + output.out).simplified().left(400));
    if (words.contains("unknown command"_L1, Qt::CaseInsensitive)
        || words.contains("not a command"_L1))
        return QJsonObject{{u"code"_s, u"COMMAND_NOT_FOUND"_s}, {u"message"_s, words}};
    return failure(ErrorCode::ProgramFailed,
                   Cli::trText("\"rea %1\" exited with code %2 and no report. %3")
                       .arg(command, QString::number(output.code), words));
}

} // namespace

Task<QJsonObject> Cli::run(const QStringList &arguments, QObject *context) const
{
    const auto runFound = [=, keeper = m_locator.keeper()](bridge::Launch launch) {
        if (launch.arguments.endsWith(u"mcp"_s))
            launch.arguments.removeLast();
        launch.arguments << arguments << u"--json"_s;
        return futureOf<Result<bridge::CommandOutput>>(
            [&](const auto &done) { bridge::runCommand(keeper, launch, 2min, context, done); });
    };
    return andThen(m_locator.commandIn(m_caseName, context), runFound)
        .then([command = arguments.first()](const Result<bridge::CommandOutput> &output) {
            return output.and_then([&](const auto &printed) { return objectIn(printed, command); });
        });
}

bool Cli::isUnknownCommand(const QJsonObject &output)
{
    const QJsonValue error = output[u"error"].isObject() ? output[u"error"] : output;
    return error[u"code"].toString() == u"COMMAND_NOT_FOUND";
}

QString Cli::errorIn(const QJsonObject &output)
{
    const QJsonValue error = output.contains(u"error") ? output[u"error"] : output;
    return textOf(error.isObject() ? error[u"message"] : error);
}

} // namespace app::rea
