#pragma once

#include "app/control/call.h"
#include "app/platform/paths.h"

#include <QMap>

namespace app {
struct StandaloneOperations;
} // namespace app

namespace app::cli {

struct Command;

enum class ExitCode { Done = 0, Failed = 1, BadUsage = 2 };

/// What the user asked for on the command line.
struct Invocation : control::Arguments
{
    const Command *command = nullptr; ///< Null for the tray program, which has no commands.
    QMap<QString, QString> settingFlags;
    bool json = false;
    QString home;
    Paths paths; ///< Filled in from `home` before the command runs.
};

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

constexpr Parameter flag(const char *key, const char *cliName, const char *help)
{
    return {Parameter::Kind::Flag, key, cliName, help};
}

constexpr Parameter option(const char *key, const char *cliName, const char *valueName,
                           const char *help)
{
    return {Parameter::Kind::Value, key, cliName, help, valueName};
}

constexpr Parameter argument(const char *key, const char *help)
{
    return {Parameter::Kind::Value, key, key, help, nullptr, true};
}

constexpr Parameter optionalArgument(const char *key, const char *help)
{
    return {Parameter::Kind::Value, key, key, help};
}

constexpr Parameter caseOption(const char *help)
{
    return option("case", "--case", "NAME", help);
}

constexpr Parameter jsonOption{Parameter::Kind::Json};
constexpr Parameter yesOption = flag("yes", "-y,--yes", "Don't ask");
constexpr Parameter joinedCase = caseOption("Join this case, whatever the working folder");
constexpr Parameter replacingFlag = flag("force", "--force", "Replace that file if it exists");
constexpr Parameter caseArgument = argument("name", "The case's name");
constexpr Parameter sessionArgument = argument("id", "A session's id, or enough of its start");

/// One command of `rea-bridge`. Each is defined in a file of app/cli/commands.
struct Command
{
    /// One word, or a group's word and then an action, as in "config set".
    const char *name = "";
    /// The command's line in --help. It is null for a command that only our own programs send, and
    /// that the user can't type.
    const char *help = nullptr;
    QList<Parameter> parameters;
    /// Runs in the `rea-bridge` that the user started. It is empty for a group.
    std::function<ExitCode(const Invocation &)> run;
    /// Runs in the host when `run` sends it the command. It is empty if that never happens.
    control::Handler handler;
    /// Runs in place of `handler` when there is no host. It is empty if the command needs one.
    std::function<control::Reply(StandaloneOperations &, const control::Call &)> standaloneHandler;
};

/// Returns every command, in the order of `rea-bridge --help`. A group comes before its actions.
const QList<Command> &commands();

/// Returns the handler of the named command, or an empty handler if there is no such command.
control::Handler handlerOf(const QString &name);

} // namespace app::cli
