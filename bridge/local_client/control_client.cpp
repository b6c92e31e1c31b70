#include "bridge/local_client/control_client.h"

#include "bridge/process/os.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace bridge {

bool ControlClient::connect(const QString &path)
{
    m_socket.connectToServer(path);
    return m_socket.waitForConnected(5000) && os::peerIsThisUser(m_socket.socketDescriptor());
}

ControlResult ControlClient::call(QJsonObject request, QDeadlineTimer deadline,
                                  const ItemHandler &onItem)
{
    request.insert(u"v"_s, localProtocolVersion);
    m_socket.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
    while (m_socket.canReadLine()
           || m_socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()))) {
        if (!m_socket.canReadLine())
            continue;
        const QJsonObject line = QJsonDocument::fromJson(m_socket.readLine()).object();
        if (line.contains(u"result"))
            return line[u"result"];
        if (line.contains(u"error"))
            return tl::unexpected(ControlError{line[u"error"].toString(), line[u"usage"].toBool()});
        if (onItem && !onItem(line[u"item"]))
            return QJsonValue();
    }
    if (m_socket.state() != QLocalSocket::ConnectedState)
        return tl::unexpected(ControlError{u"The host went away before it answered."_s});
    return tl::unexpected(ControlError{
        .message =
            u"The host isn't answering. If it stays frozen, end it with: rea-bridge stop --force"_s,
        .isTimeout = true});
}

bool ControlClient::killHost()
{
    return os::killPeer(m_socket.socketDescriptor());
}

void ControlClient::waitForHangUp()
{
    if (m_socket.state() == QLocalSocket::ConnectedState)
        m_socket.waitForDisconnected(-1);
}

} // namespace bridge
