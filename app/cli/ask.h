#pragma once

#include "app/cli/invocation.h"
#include "app/control/running_host.h"

namespace app {
struct StandaloneOperations;
} // namespace app

/// These helpers are shared by the commands. They get an answer, with or without a host, and print
/// it.
namespace app::cli {

using Wait = control::RunningHost::Wait;
using Answer = bridge::Result<QJsonValue>;
/// Turns a report into lines for a person.
using Printer = std::function<QStringList(const QJsonValue &)>;

/// Returns operations that run in this process. When one of them changes the settings, it asks the
/// running host, if there is one, to read them again.
StandaloneOperations operationsFor(const Invocation &invocation);

/// Sends the command to the running host. If there is none and the command needs none, its handler
/// runs here. By default, what the host sends ahead of its answer goes to stderr.
Answer ask(const Invocation &invocation, Wait wait = Wait::Briefly,
           const bridge::ControlClient::ItemHandler &onItem = {});

/// Prints the answer, as JSON or through `printer`, and returns the exit code. If the answer is an
/// error, it is printed on stderr.
ExitCode print(const Invocation &invocation, const Answer &answer, const Printer &printer);
/// Prints the error on stderr, and returns the exit code that fits it.
ExitCode fail(const bridge::Error &error);

/// Returns a copy of `invocation` in which the argument `key` is an absolute path. A relative path
/// would be wrong for a host that was started in another folder.
Invocation withAbsolutePath(Invocation invocation, const QString &key);

/// Fails if --case names a case that the settings file lacks. A damaged file is left for the host
/// to report.
bridge::Result<> checkNamedCase(const Invocation &invocation);

/// Starts a host if none runs, and waits for it. If none starts, it prints why and returns false.
bool startHost(const Paths &paths);

} // namespace app::cli
