#include "bridge/local/control_call.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/process/os.h"

#include <QJsonDocument>
#include <QLocalSocket>

using namespace Qt::StringLiterals;

namespace bridge {

ControlCall::ControlCall(QLocalSocket *socket, QObject *parent)
    : QObject(parent)
    , m_socket(socket)
    , m_framer(limits::MiB)
{
    socket->setParent(this);
    connect(socket, &QLocalSocket::readyRead, this, &ControlCall::read);
    connect(socket, &QLocalSocket::disconnected, this, &QObject::deleteLater);
}

void ControlCall::sendItem(const QJsonValue &item)
{
    if (m_socket->bytesToWrite() < 32 * limits::MiB)
        send({{u"item"_s, item}});
}

void ControlCall::succeed(const QJsonValue &result)
{
    send({{u"result"_s, result}});
    m_socket->flush(); // The host may be about to exit.
}

void ControlCall::fail(const Error &error)
{
    send({{u"error"_s, error.english()}, {u"usage"_s, error.isUsageError()}});
}

QLocalSocket *ControlCall::takeSocket()
{
    m_socket->disconnect(this);
    m_socket->setParent(nullptr);
    deleteLater();
    return m_socket;
}

void ControlCall::read()
{
    const QList<QByteArray> lines = m_framer.feed(m_socket->readAll());
    if (lines.isEmpty() || !m_request.isEmpty())
        return;
    m_request = QJsonDocument::fromJson(lines.first()).object();
    if (os::outranksPeer(m_socket->socketDescriptor()))
        return fail(
            {ErrorCode::HostRefused,
             u"REA Bridge runs as administrator, and so serves only programs that do too. Quit it, and start it as yourself."_s});
    if (m_request.value(u"v").toInt() == localProtocolVersion && !command().isEmpty()) {
        // The signal is queued, because a handler may move the socket to another thread, which
        // isn't safe from within the socket's own signal.
        QMetaObject::invokeMethod(this, &ControlCall::received, Qt::QueuedConnection);
        return;
    }
    fail({ErrorCode::Unsupported,
          u"The running host speaks version %1 of the local protocol, and can't read this request. "
          "If REA Bridge was upgraded, restart the host."_s.arg(localProtocolVersion)});
    m_socket->disconnectFromServer();
}

void ControlCall::send(QJsonObject line)
{
    line.insert(u"v"_s, localProtocolVersion);
    if (m_socket->state() == QLocalSocket::ConnectedState)
        m_socket->write(QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace bridge
