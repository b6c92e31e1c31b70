#pragma once

#include "app/token/token_status.h"
#include "bridge/local_client/control_client.h"

namespace app::control {

/// Talks to the host in another process, if one runs. Every call here blocks, so a host never uses
/// this class.
class RunningHost
{
public:
    /// How long a call may take.
    enum class Wait {
        Briefly,
        /// There is no timeout, because the command may legitimately take any time. The host is
        /// pinged first, so that we don't wait forever for one that is frozen.
        Forever,
    };

    explicit RunningHost(QString socket)
        : m_socket(std::move(socket))
    {
    }

    /// Sends a command. It fails with `ErrorCode::NoHost` if no host runs.
    bridge::Result<QJsonValue> call(const QJsonObject &request, Wait wait,
                                    const bridge::ControlClient::ItemHandler &onItem = {}) const;

    /// Gives the URL that the host has for its clients, which is empty while its settings are bad.
    bridge::Result<QString> url() const;
    /// Gives the token, once the keychain has answered.
    bridge::Result<QString> token() const;

    qsizetype liveSessionCount() const;
    /// Asks the host to show its window, and returns whether it has one.
    bridge::Result<bool> showWindow() const;
    /// Makes the host read the settings again. Nothing happens if no host runs.
    void reloadSettings() const;
    /// Stops the host, and waits until it has gone.
    /// Returns what its cases couldn't save, which is empty if all is saved.
    bridge::Result<QString> stop(bool force) const;
    /// Kills a host that doesn't answer. Its keepers then stop each REA.
    bridge::Result<> kill() const;

private:
    bridge::Result<QJsonValue> ask(const char *command, std::chrono::seconds timeout) const;
    bridge::Result<> connectTo(bridge::ControlClient &client, Wait wait) const;

    QString m_socket;
};

} // namespace app::control
