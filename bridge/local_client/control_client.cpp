#include "bridge/local_client/control_client.h"

#include "bridge/base/utf8.h"
#include "bridge/process/os.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace bridge {

bool ControlClient::connect(const QString &path)
{
    m_socket.connectToServer(path);
    return m_socket.waitForConnected(5000) && os::peerIsThisUser(m_socket.socketDescriptor());
}

Result<QJsonValue> ControlClient::call(QJsonObject request, QDeadlineTimer deadline,
                                       const ItemHandler &onItem)
{
    request.insert(u"v"_s, localProtocolVersion);
    m_socket.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
    while (m_socket.canReadLine()
           || m_socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()))) {
        if (!m_socket.canReadLine())
            continue;
        const QJsonObject line = decodeJson(m_socket.readLine()).object();
        if (line.contains(u"result"))
            return line[u"result"];
        if (line.contains(u"error"))
            return failure(line[u"usage"].toBool() ? ErrorCode::InvalidArgument
                                                   : ErrorCode::HostRefused,
                           line[u"error"].toString());
        if (onItem && !onItem(line[u"item"]))
            return QJsonValue();
    }
    if (m_socket.state() != QLocalSocket::ConnectedState)
        return failure(ErrorCode::HostLost, u"The host went away before it answered."_s);
    return failure(
        ErrorCode::TimedOut,
        u"The host isn't answering. If it stays frozen, end it with: rea-bridge stop --force"_s);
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
