#pragma once

#include "app/core/task.h"

#include <QJsonArray>
#include <QJsonObject>

#include <variant>

namespace app {
struct Operations;
struct StandaloneOperations;
} // namespace app

namespace app::control {

/// One request for a command, as it came from the command line.
struct Call
{
    QJsonObject request;
    /// Owns the call's work, and is deleted when the caller disconnects.
    QObject *context = nullptr;
    /// Sends the caller something ahead of the result, such as a line of the log.
    std::function<void(const QJsonValue &)> sendItem;

    bool has(QStringView member) const { return request.contains(member); }
    bool flag(QStringView member) const { return request[member].toBool(); }
    QString text(QStringView member) const { return request[member].toString(); }
    QStringList words(QStringView member) const
    {
        return request[member].toVariant().toStringList();
    }
};

using Reply = Task<QJsonValue>;

/// A handler reads a call's arguments, runs an operation, and turns the outcome into JSON. Its type
/// says whether it needs a host. If a host runs, both kinds of handler run in the host, because
/// only the host knows the flags and the environment that it was started with.
using StandaloneHandler = Reply (*)(StandaloneOperations &, const Call &);
using HostHandler = Reply (*)(Operations &, const Call &);
using Handler = std::variant<std::monostate, StandaloneHandler, HostHandler>;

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
