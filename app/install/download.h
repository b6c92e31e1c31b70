#pragma once

#include "bridge/base/result.h"

#include <QCryptographicHash>
#include <QFile>
#include <QNetworkAccessManager>
#include <QTimer>
#include <QUrl>

namespace app {

/// Streams an http, https or file URL into a file, and takes its SHA-256 on the way.
/// Deleting it stops it.
class Download : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::Download)

public:
    static constexpr qint64 mostBytes = qint64{2} << 30;

    Download(const QUrl &url, const QString &file, QObject *parent);

signals:
    /// `total` is 0 if it is unknown.
    void progressed(qint64 done, qint64 total);
    /// One of these two comes, once.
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
