#include "app/cli/ask.h"

#include "app/cli/await.h"
#include "app/cli/terminal.h"
#include "app/connector/host_starter.h"
#include "app/host/operations.h"
#include "app/platform/files.h"

#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;
using app::control::RunningHost;

namespace app::cli {
namespace {

QJsonObject requestOf(const Invocation &invocation)
{
    const QStringList words = QString::fromLatin1(invocation.command->name).split(u' ');
    QJsonObject request = invocation.arguments;
    request.insert(u"command"_s, words.first());
    if (words.size() > 1)
        request.insert(u"action"_s, words.last());
    return request;
}

/// An item is a line for the user, or says how far a long command has come.
bool printItem(const QJsonValue &item)
{
    if (item.isObject()) {
        terminal::showProgress(item[u"step"].toString(), item[u"percent"].toInt());
        return true;
    }
    terminal::printToStderr(item.toString());
    return true;
}

/// A host of an earlier release couldn't store another row once we had migrated its journal.
bool isJournalOfOldHost(const Paths &paths)
{
    if (!JournalDatabase::isOutdated(paths.journalFile))
        return false;
    const Answer pong =
        RunningHost(paths.socket)
            .call({{u"command"_s, QLatin1StringView(control::names::ping)}}, Wait::Briefly);
    return pong || pong.error().code() != bridge::ErrorCode::NoHost;
}

} // namespace

StandaloneOperations operationsFor(const Invocation &invocation)
{
    const Paths &paths = invocation.paths;
    return {Backend(paths,
                    {paths.settingsFile, bridge::systemEnvironment(), invocation.settingFlags},
                    [host = RunningHost(paths.socket)] { host.reloadSettings(); }),
            bridgeProgram()};
}

Answer ask(const Invocation &invocation, Wait wait,
           const bridge::ControlClient::ItemHandler &onItem)
{
    const QJsonObject request = requestOf(invocation);
    Answer answer =
        RunningHost(invocation.paths.socket).call(request, wait, onItem ? onItem : printItem);
    const auto &handler = invocation.command->standaloneHandler;
    if (!answer && answer.error().code() == bridge::ErrorCode::NoHost && handler) {
        StandaloneOperations operations = operationsFor(invocation);
        answer = await([&](QObject *context) {
            return handler(operations, {{request}, context, printItem});
        });
    }
    terminal::showProgress({}, -1);
    return answer;
}

ExitCode print(const Invocation &invocation, const QJsonValue &report, const Output &output)
{
    if (!output.warning.isEmpty())
        terminal::printError(output.warning);
    return terminal::print(invocation.json ? terminal::jsonLines(report) : output.lines)
               ? output.code
               : ExitCode::Failed;
}

ExitCode fail(const bridge::Error &error)
{
    terminal::printError(error);
    return error.isUsageError() ? ExitCode::BadUsage : ExitCode::Failed;
}

void makeAbsolute(Invocation &invocation, QStringView key)
{
    if (invocation.has(key))
        invocation.arguments.insert(key,
                                    QFileInfo(expandHome(invocation.text(key))).absoluteFilePath());
}

bridge::Result<> makeFolderAbsolute(Invocation &invocation, QStringView key)
{
    const QString folder = expandHome(invocation.text(key));
    if (!folder.isEmpty())
        invocation.arguments.insert(key, QDir(typedWorkingFolder()).filePath(folder));
    return {};
}

bridge::Result<> prepareNewFile(Invocation &invocation, QStringView key)
{
    makeAbsolute(invocation, key);
    if (QFileInfo::exists(invocation.text(key)) && !invocation.flag(u"force"))
        return bridge::failure(
            bridge::ErrorCode::InvalidArgument,
            u"%1 exists. Name another file, or give --force."_s.arg(invocation.text(key)));
    return {};
}

bridge::Result<> checkNamedCase(const Invocation &invocation)
{
    if (!invocation.has(u"case"))
        return {};
    const bridge::Result<Cases> cases = SettingsStore(invocation.paths.settingsFile, {}).cases();
    return cases ? cases->find(invocation.text(u"case")).map([](const CaseSettings &) {})
                 : bridge::Result<>();
}

bridge::Result<> checkJournalCase(const Invocation &invocation)
{
    bridge::Result<> known = checkNamedCase(invocation);
    const QString &file = invocation.paths.journalFile;
    if (known || !QFileInfo::exists(file) || isJournalOfOldHost(invocation.paths))
        return known;
    const bridge::Result<bool> hasRows = JournalDatabase::open(file).and_then(
        [&invocation](const auto &journal) { return journal->hasCase(invocation.text(u"case")); });
    return hasRows.value_or(false) ? bridge::Result<>() : known;
}

bridge::Result<JournalReader> upToDateJournal(const Invocation &invocation, Wait wait)
{
    // What is stored can be read even if the host can't add the latest to it.
    const Answer answer = ask(invocation, wait);
    if (isJournalOfOldHost(invocation.paths))
        return bridge::failure(
            bridge::ErrorCode::WrongState,
            u"The running bridge still has the journal in an earlier format. Stop it first, with: rea-bridge stop"_s);
    return checkJournalCase(invocation).map([&] {
        return JournalReader(invocation.paths.journalFile,
                             answer || answer.error().code() != bridge::ErrorCode::NoHost);
    });
}

bool startHost(const Paths &paths)
{
    HostStarter starter(paths);
    const auto problem = awaitCallback<QString>([&](QObject *context, const auto &done) {
        QObject::connect(&starter, &HostStarter::finished, context, done);
        starter.ensure();
    });
    if (!problem.isEmpty())
        terminal::printError(problem);
    return problem.isEmpty();
}

} // namespace app::cli
