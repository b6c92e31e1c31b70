#include "app/install/download.h"

#include <QNetworkProxyFactory>
#include <QNetworkReply>

using namespace std::chrono_literals;
using bridge::ErrorCode;
using bridge::failure;

namespace app {
namespace {

constexpr qint64 downloadChunkBytes = qint64{1} << 20;

} // namespace

Download::Download(const QUrl &url, const QString &file, QObject *parent)
    : QObject(parent)
    , m_file(file)
{
    if (QHostAddress(url.host()).isLoopback() || url.host() == u"localhost")
        m_network.setProxy(QNetworkProxy::NoProxy);
    QNetworkRequest request(url);
    request.setTransferTimeout(60'000);
    request.setRawHeader(QByteArrayLiteral("Accept-Encoding"), QByteArrayLiteral("identity"));
    m_reply = m_network.get(request);
    m_reply->setReadBufferSize(4 * downloadChunkBytes);

    // Copy one chunk per turn of the event loop, so that neither a fast connection nor a local file
    // blocks it.
    m_nextPump.setSingleShot(true);
    m_nextPump.callOnTimeout(this, &Download::pump);
    const auto soon = [this] { m_nextPump.start(0ms); };
    connect(m_reply, &QNetworkReply::metaDataChanged, &m_nextPump, soon);
    connect(m_reply, &QNetworkReply::readyRead, &m_nextPump, soon);
    connect(m_reply, &QNetworkReply::finished, &m_nextPump, soon);
}

void Download::pump()
{
    if (m_isOver)
        return;
    const bridge::Result<bool> isWhole = copySome();
    m_isOver = !isWhole || *isWhole;
    if (!isWhole)
        emit failed(isWhole.error());
    else if (*isWhole)
        emit finished(m_hash.result().toHex());
    else if (m_reply->bytesAvailable() > 0)
        m_nextPump.start(0ms);
}

/// Copies the next chunk to the file. Returns true once the download is complete.
bridge::Result<bool> Download::copySome()
{
    if (m_reply->error() == QNetworkReply::OperationCanceledError)
        return failure(ErrorCode::TimedOut, trText("the server has sent nothing for a minute"));
    // Qt's own message for an HTTP error would repeat the URL, which may hold a password.
    if (const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        status >= 400)
        return failure(ErrorCode::Download,
                       trText("the server answered %1 %2")
                           .arg(QString::number(status),
                                m_reply->attribute(QNetworkRequest::HttpReasonPhraseAttribute)
                                    .toString()
                                    .left(80)));
    if (m_reply->error() != QNetworkReply::NoError)
        return failure(ErrorCode::Download, m_reply->errorString());

    const QByteArray bytes = m_reply->read(downloadChunkBytes);
    const qint64 total = m_reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
    const qint64 end = m_file.pos() + bytes.size();
    if (std::max(total, end) > maxBytes)
        return failure(ErrorCode::Download, trText("it is larger than 2 GiB"));
    bool isWritten = m_file.isOpen() || m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // When the disk fills up, the first write is only partial, and the next one reports the error.
    while (isWritten && m_file.pos() < end)
        isWritten = m_file.write(bytes.last(end - m_file.pos())) > 0;
    if (!isWritten)
        return failure(ErrorCode::FileAccess,
                       trText("can't write %1: %2").arg(m_file.fileName(), m_file.errorString()));
    m_hash.addData(bytes);
    emit progressed(m_file.pos(), total);
    return m_reply->isFinished() && m_reply->bytesAvailable() == 0;
}

} // namespace app
