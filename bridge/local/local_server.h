#pragma once

#include "bridge/base/result.h"
#include "bridge/local/control_call.h"

#include <QLocalServer>

namespace bridge {

/// The host's local socket, which only the same user can connect to.
class LocalServer : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::LocalServer)

public:
    explicit LocalServer(QObject *parent = nullptr);

    /// Replaces a socket left at `path`, so the caller must hold the host's lock.
    Result<> listen(const QString &path);
    /// Whether the server still listens. Qt stops after any error, even a temporary lack of
    /// descriptors.
    bool isListening() const { return m_server.isListening(); }
    /// Stops listening. Calls that are under way stay connected.
    void close() { m_server.close(); }

signals:
    /// Emitted when a command has arrived. `call` is a child of the server, and may be moved to
    /// another thread from within this signal.
    void called(bridge::ControlCall *call);

private:
    void accept();

    QLocalServer m_server{this};
};

} // namespace bridge
