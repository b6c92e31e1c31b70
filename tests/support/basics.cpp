#include "support/basics.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>
#include <QTcpServer>
#include <QTimer>
#include <QUdpSocket>

bool eventually(const std::function<bool()> &condition, std::chrono::seconds timeout)
{
    const QDeadlineTimer deadline(timeout);
    QTimer wakeUp;
    wakeUp.start(10ms);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

quint16 freePort()
{
    // These ports are below the range of outgoing connections. A test may listen on its port much
    // later, so a UDP socket of the same number keeps the tests that run beside it from taking it.
    static auto next = static_cast<quint16>(10000 + QCoreApplication::applicationPid() % 500 * 20);
    auto *claim = new QUdpSocket(QCoreApplication::instance());
    while (!QTcpServer().listen(QHostAddress::LocalHost, ++next)
           || !claim->bind(QHostAddress::LocalHost, next, QUdpSocket::DontShareAddress))
        REQUIRE(next < 32000);
    return next;
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    REQUIRE(file.open(QIODevice::WriteOnly));
    REQUIRE(file.write(bytes) == bytes.size());
}

void writeScript(const QString &path, const QByteArray &text)
{
    writeFile(path, text);
    REQUIRE(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
}

QString sha256Of(const QByteArray &content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex();
}

QJsonValue parseJson(const QByteArray &text)
{
    return QJsonDocument::fromJson('[' + text + ']')[0];
}

QByteArray toJson(const QJsonValue &value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}
