#pragma once

#include "app/platform/paths.h"

#include <QJsonObject>
#include <QMap>

namespace app::cli {

struct Command;

enum class ExitCode { Done = 0, Failed = 1, BadUsage = 2 };

/// What the user asked for on the command line.
struct Invocation
{
    const Command *command = nullptr; ///< Null for the tray program, which has no commands.
    /// The arguments under their parameters' keys, in the form in which they are sent to the host.
    QJsonObject arguments;
    QMap<QString, QString> settingFlags;
    bool json = false;
    QString home;
    Paths paths; ///< Filled in from `home` before the command runs.

    bool flag(QStringView key) const { return arguments[key].toBool(); }
    QString text(QStringView key) const { return arguments[key].toString(); }
};

} // namespace app::cli
