#pragma once

#include "app/cli/invocation.h"
#include "app/control/call.h"

namespace app::cli {

/// One option or argument of a command.
struct Parameter
{
    enum class Kind {
        Flag,
        Value,         ///< One word, given after an option's name or by position.
        RepeatedValue, ///< An option that may be given again and again. It becomes an array.
        Words,         ///< Any number of words by position. They become an array.
        VerbatimWords, ///< Like Words, but a word that is a JSON array isn't taken apart.
        Json,          ///< The option --json.
        SettingFlags,  ///< One option for each setting.
    };

    Kind kind = Kind::Flag;
    const char *key = "";     ///< The parameter's name in `Invocation::arguments`.
    const char *cliName = ""; ///< What the user types, such as "-y,--yes".
    const char *help = "";
    const char *valueName = nullptr; ///< Stands for the value in the help, such as "PATH".
    bool isRequired = false;
};

/// One row of the table of commands.
struct Command
{
    /// One word, or a group's word and then an action, as in "config set".
    const char *name = "";
    /// The command's line in --help. It is null for a command that only our own programs send, and
    /// that the user can't type.
    const char *help = nullptr;
    /// The function that runs in the `rea-bridge` that the user started. It is null for a group.
    ExitCode (*run)(const Invocation &) = nullptr;
    /// The function that runs in the host when `run` sends it the command. It is empty for a
    /// command that is never sent.
    control::Handler handler;
    QList<Parameter> parameters;
};

/// Returns every command, in the order of `rea-bridge --help`. A group comes before its actions.
const QList<Command> &commands();

/// Returns the handler of the named command, or an empty handler if there is no such command.
control::Handler handlerOf(const QString &name);

} // namespace app::cli
