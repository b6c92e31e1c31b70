#pragma once

#include "app/core/task.h"

#include <QJsonObject>

namespace app {
struct Operations;
} // namespace app

namespace app::control {

/// A command's arguments under their parameters' keys, in the form in which they go to the host.
struct Arguments
{
    QJsonObject arguments;

    bool has(QStringView key) const { return arguments.contains(key); }
    bool flag(QStringView key) const { return arguments[key].toBool(); }
    QString text(QStringView key) const { return arguments[key].toString(); }
    QStringList words(QStringView key) const { return arguments[key].toVariant().toStringList(); }
    std::optional<QString> textIfGiven(QStringView key) const
    {
        return has(key) ? std::optional(text(key)) : std::nullopt;
    }
};

/// One request for a command, as its handler sees it.
struct Call : Arguments
{
    /// Owns the call's work, and is deleted when the caller disconnects.
    QObject *context = nullptr;
    /// Sends the caller something ahead of the result, such as a line of the log.
    std::function<void(const QJsonValue &)> sendItem;
};

using Reply = Task<QJsonValue>;

/// A handler reads a call's arguments, runs an operation, and turns the outcome into JSON.
using Handler = std::function<Reply(Operations &, const Call &)>;

/// The names of the commands that our own programs send by themselves, through `RunningHost`.
namespace names {
constexpr auto ping = "ping";
constexpr auto reload = "reload";
constexpr auto show = "show";
constexpr auto status = "status";
constexpr auto sessions = "sessions";
constexpr auto token = "token";
constexpr auto stop = "stop";
} // namespace names

} // namespace app::control
