#pragma once

#include "app/cli/command.h"

/// Each of these is defined in the file of its name in app/cli/commands.
namespace app::cli {

Command callCommand();
Command connectCommand();
Command doctorCommand();
Command headersCommand();
Command journalCommand();
Command logsCommand();
Command serveCommand();
Command sessionsCommand();
Command setupCommand();
Command statusCommand();
Command stopCommand();
Command tokenCommand();

/// It is beside `evidence`, in inspect.cpp, as they share their report.
Command caseEvidenceCommand();

QList<Command> caseCommands();
QList<Command> clientsCommands();
QList<Command> configCommands();
QList<Command> envCommands();
QList<Command> guardCommands();
QList<Command> handoverCommands();
QList<Command> inspectCommands();
QList<Command> installCommands();
QList<Command> internalCommands();
QList<Command> noteCommands();
QList<Command> policyCommands();
QList<Command> resultCommands();
QList<Command> ruleCommands();
QList<Command> sessionActionCommands();

} // namespace app::cli
