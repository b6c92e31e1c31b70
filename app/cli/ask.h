#pragma once

#include "app/cli/command.h"
#include "app/control/running_host.h"
#include "app/journal/journal_reader.h"

/// These helpers are shared by the commands. They get an answer, with or without a host, and print
/// it.
namespace app::cli {

using Wait = control::RunningHost::Wait;
using Answer = bridge::Result<QJsonValue>;
/// What a command prints for a person, and how it exits.
struct Output
{
    Output(QStringList allLines, ExitCode exitCode = ExitCode::Done, QString onStderr = {})
        : lines(std::move(allLines))
        , code(exitCode)
        , warning(std::move(onStderr))
    {
    }
    Output(const QString &line)
        : lines{line}
    {
    }

    QStringList lines;
    ExitCode code = ExitCode::Done;
    QString warning; ///< It goes to stderr, with --json too.
};

/// Returns operations that run in this process. When one of them changes the settings, it asks the
/// running host, if there is one, to read them again.
StandaloneOperations operationsFor(const Invocation &invocation);

/// Sends the command to the running host. If there is none and the command needs none, its handler
/// runs here. By default, what the host sends ahead of its answer goes to stderr.
Answer ask(const Invocation &invocation, Wait wait = Wait::Briefly,
           const bridge::ControlClient::ItemHandler &onItem = {});

/// Prints the output, or with --json the report in place of its lines, and returns the exit code.
ExitCode print(const Invocation &invocation, const QJsonValue &report, const Output &output);
/// Prints the error on stderr, and returns the exit code that fits it.
ExitCode fail(const bridge::Error &error);

/// Makes the argument `key` an absolute path, if it was given. A relative path would be wrong for a
/// host that was started in another folder.
void makeAbsolute(Invocation &invocation, QStringView key);

/// Makes a folder's path absolute and keeps its links, but leaves an empty one to be refused.
bridge::Result<> makeFolderAbsolute(Invocation &invocation, QStringView key);
/// Makes the argument `key` an absolute path, and fails if that file exists and --force is missing.
bridge::Result<> prepareNewFile(Invocation &invocation, QStringView key);

/// Fails if --case names a case that the settings file lacks. A damaged file is left for the host
/// to report.
bridge::Result<> checkNamedCase(const Invocation &invocation);

/// Like `checkNamedCase`, but accepts a removed case that still has rows in the journal.
bridge::Result<> checkJournalCase(const Invocation &invocation);

/// Sends a command whose handler only brings the journal up to date, and returns a reader. The
/// command line reads the journal itself, as that may be very long.
bridge::Result<JournalReader> upToDateJournal(const Invocation &invocation, Wait wait);

/// Starts a host if none runs, and waits for it. If none starts, it prints why and returns false.
bool startHost(const Paths &paths);

} // namespace app::cli
