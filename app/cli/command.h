#pragma once

#include "app/cli/invocation.h"
#include "app/control/call.h"

namespace app::cli {

/// One option or argument of a command.
struct Parameter
{
    enum class Kind {
        Flag,
        Value,         ///< One word, after an option's name or by position.
        RepeatedValue, ///< An option that may be given again and again. It becomes an array.
        Words,         ///< Any number of words by position. They become an array.
        VerbatimWords, ///< Like Words, but a word that is a JSON array isn't taken apart.
        Json,          ///< --json
        SettingFlags,  ///< One option for each setting.
    };

    Kind kind = Kind::Flag;
    const char *key = "";      ///< Its name in `Invocation::arguments`.
    const char *spelling = ""; ///< As the user types it, such as "-y,--yes".
    const char *help = "";
    const char *valueName = nullptr; ///< Stands for the value in the help, such as "PATH".
    bool isRequired = false;
};

/// One row of the table of commands.
struct Command
{
    /// One word, or a group's word and then an action, as in "config set".
    const char *name = "";
    /// Null for a command that only our own programs send, and that the user can't type.
    const char *help = nullptr;
    /// Runs in the `rea-bridge` that the user started. Null for a group.
    ExitCode (*run)(const Invocation &) = nullptr;
    /// Runs in the host, when `run` asks it. Empty for a command that never does.
    control::Handler handler;
    QList<Parameter> parameters;
};

/// Every command, in the order of `rea-bridge --help`. A group comes before its actions.
const QList<Command> &commands();

/// Gives an empty handler if there is no such command.
control::Handler handlerOf(const QString &name);

} // namespace app::cli
