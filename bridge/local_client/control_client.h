#pragma once

#include "bridge/local_client/control_protocol.h"

#include <QDeadlineTimer>
#include <QJsonObject>
#include <QLocalSocket>

namespace bridge {

/// The caller's end of one command. It blocks, so it is for the command line and never for a host.
class ControlClient
{
public:
    /// Gets each item that the host sends before the result. It returns false to stop reading.
    using ItemHandler = std::function<bool(const QJsonValue &)>;

    /// Connects to the socket at `path`. Returns false if no host of this user listens there.
    bool connect(const QString &path);

    Result<QJsonValue> call(QJsonObject request, QDeadlineTimer deadline,
                            const ItemHandler &onItem = {});
    void waitForHangUp();
    /// Kills a host that doesn't answer, as a last resort. Its keepers then stop each REA.
    bool killHost();

private:
    QLocalSocket m_socket;
};

} // namespace bridge
