#pragma once

#include "app/cli/invocation.h"
#include "app/control/running_host.h"

namespace app {
struct StandaloneOperations;
} // namespace app

/// What the commands share: getting an answer, from the host or without one, and printing it.
namespace app::cli {

using Wait = control::RunningHost::Wait;
using Answer = bridge::Result<QJsonValue>;
/// Turns a report into lines for a person.
using Printer = std::function<QStringList(const QJsonValue &)>;

/// The operations as they are in this process. A host that runs is told of what they change.
StandaloneOperations operationsFor(const Invocation &invocation);

/// Sends the command to the running host. If there is none and the command needs none, its handler
/// runs here. By default, what the host sends ahead of its answer goes to stderr.
Answer ask(const Invocation &invocation, Wait wait = Wait::Briefly,
           const bridge::ControlClient::ItemHandler &onItem = {});

/// Prints the answer as JSON or by `printer`, or else complains, and gives the exit code.
ExitCode print(const Invocation &invocation, const Answer &answer, const Printer &printer);
/// Complains, and gives the exit code that fits the error.
ExitCode fail(const bridge::Error &error);

/// Gives a copy in which this argument is an absolute path. A relative one would mean nothing to a
/// host that was started in another folder.
Invocation withAbsolutePath(Invocation invocation, const QString &key);

/// Starts a host if none runs, and waits for it. It complains and gives false if none comes.
bool startHost(const Paths &paths);

} // namespace app::cli
