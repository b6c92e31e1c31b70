#pragma once

#include <QJsonObject>
#include <QMap>

#include <variant>

namespace app {

enum class ExitCode { Done = 0, Failed = 1, BadUsage = 2 };

/// What the user asked for on the command line.
struct Invocation
{
    QString command;
    QJsonObject arguments; ///< As the host gets them.
    QString home;
    QMap<QString, QString> settingFlags;
    bool json = false;
};

/// Gives an exit code where it has dealt with the arguments itself: help, version or an error.
std::variant<Invocation, ExitCode> parseCommandLine(int argc, const char *const *argv);
std::variant<Invocation, ExitCode> parseTrayCommandLine(int argc, const char *const *argv);

} // namespace app
