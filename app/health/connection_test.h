#pragma once

#include "bridge/base/result.h"

#include <QElapsedTimer>
#include <QNetworkAccessManager>
#include <QNetworkRequest>

namespace app {

class Host;

/// Does what a client would: a real `initialize` over HTTP, and then DELETE.
class ConnectionTest : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::ConnectionTest)

public:
    explicit ConnectionTest(Host &host, QObject *parent = nullptr);

    void start();

signals:
    /// A sentence either way.
    void finished(const bridge::Result<bridge::Text> &outcome);

private:
    void send();
    bridge::Result<bridge::Text> judge(QNetworkReply &reply) const;

    Host &m_host;
    QNetworkAccessManager *m_network = nullptr;
    QElapsedTimer m_clock;
};

} // namespace app
