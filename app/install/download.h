#pragma once

#include "bridge/base/result.h"

#include <QCryptographicHash>
#include <QFile>
#include <QNetworkAccessManager>
#include <QTimer>
#include <QUrl>

namespace app {

/// Streams an http, https or file URL into a file, and computes its SHA-256 on the way. Deleting
/// the object stops the download.
class Download : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::Download)

public:
    static constexpr qint64 maxBytes = qint64{2} << 30;

    Download(const QUrl &url, const QString &file, QObject *parent);

signals:
    /// Emitted as bytes arrive. `total` is 0 if the size is unknown.
    void progressed(qint64 done, qint64 total);
    /// Exactly one of `finished` and `failed` is emitted, once.
    void finished(const QByteArray &sha256Hex);
    void failed(const bridge::Text &why);

private:
    void pump();
    bridge::Result<bool> copySome();

    QNetworkAccessManager m_network;
    QNetworkReply *m_reply;
    QFile m_file;
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
    QTimer m_nextPump;
    bool m_isOver = false;
};

} // namespace app
