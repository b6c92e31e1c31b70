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
    /// Returns whether to go on.
    using ItemHandler = std::function<bool(const QJsonValue &)>;

    /// Returns false if no host of this user listens there.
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
