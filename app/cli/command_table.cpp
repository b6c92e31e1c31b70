#include "app/cli/command_table.h"

namespace app::cli {

const QList<Command> &commands()
{
    static const QList<Command> table =
        QList<Command>() << serveCommand() << connectCommand() << callCommand() << caseCommands()
                         << resultCommands() << noteCommands() << journalCommand() << ruleCommands()
                         << guardCommands() << clientsCommands() << setupCommand()
                         << installCommands() << headersCommand() << statusCommand()
                         << sessionsCommand() << sessionActionCommands() << inspectCommands()
                         << doctorCommand() << envCommands() << policyCommands() << logsCommand()
                         << tokenCommand() << configCommands() << stopCommand()
                         << internalCommands();
    return table;
}

control::Handler handlerOf(const QString &name)
{
    for (const Command &command : commands()) {
        if (name == QLatin1StringView(command.name))
            return command.handler;
    }
    return {};
}

} // namespace app::cli
