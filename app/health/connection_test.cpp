#include "app/health/connection_test.h"

#include "app/host/host.h"

#include <QJsonDocument>
#include <QLocale>
#include <QNetworkProxy>
#include <QNetworkReply>

using namespace Qt::StringLiterals;

namespace app {

ConnectionTest::ConnectionTest(Host &host, QObject *parent)
    : QObject(parent)
    , m_host(host)
{
}

void ConnectionTest::start()
{
    m_host.token().whenSettled(this, [this] { send(); });
}

void ConnectionTest::send()
{
    // Whoever holds the port while we don't mustn't be sent the token.
    if (m_host.state() != Host::State::Listening) {
        emit finished(bridge::failure(bridge::ErrorCode::WrongState,
                                      trText("The bridge isn't listening. Start it first.")));
        return;
    }
    if (!m_network) {
        m_network = new QNetworkAccessManager(this);
        m_network->setProxy(QNetworkProxy::NoProxy);
        m_network->setAutoDeleteReplies(true);
    }
    QNetworkRequest request(QUrl(m_host.settings().url()));
    request.setRawHeader("Authorization"_ba, "Bearer " + m_host.token().token().toUtf8());
    request.setRawHeader("Accept"_ba, "application/json"_ba);
    request.setRawHeader("Content-Type"_ba, "application/json"_ba);
    request.setRawHeader("User-Agent"_ba, "REA Bridge connection test"_ba);
    m_clock.start();
    QNetworkReply *reply = m_network->post(
        request,
        R"({"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{},)"
        R"("protocolVersion":"2025-11-25","clientInfo":{"name":"connection-test","version":")"
            + QCoreApplication::applicationVersion().toUtf8() + R"("}}})");
    connect(reply, &QNetworkReply::finished, this, [this, reply, request]() mutable {
        if (const QByteArray session = reply->rawHeader("mcp-session-id"_ba); !session.isEmpty()) {
            request.setRawHeader("mcp-session-id"_ba, session);
            m_network->deleteResource(request);
        }
        emit finished(judge(*reply));
    });
}

bridge::Result<bridge::Text> ConnectionTest::judge(QNetworkReply &reply) const
{
    const QJsonDocument answer = QJsonDocument::fromJson(reply.readAll());
    if (const QJsonValue result = answer[u"result"]; result.isObject()) {
        const QJsonValue server = result[u"serverInfo"];
        return trText("%1 %2 answered in %3 s, with protocol %4.")
            .arg(server[u"name"].toString(), server[u"version"].toString(),
                 QLocale().toString(static_cast<double>(m_clock.elapsed()) / 1000, 'f', 1),
                 result[u"protocolVersion"].toString());
    }
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 500)
        return bridge::failure(
            bridge::ErrorCode::ProgramFailed,
            trText("REA didn't start. The ended session on the Sessions page says why."));
    if (status == 503)
        return bridge::failure(
            bridge::ErrorCode::Busy,
            trText("Every slot is in use. End a session, or allow more at once."));
    return bridge::failure(
        bridge::ErrorCode::ReaRefused,
        trText("It failed: %1").arg(answer[u"error"][u"message"].toString(reply.errorString())));
}

} // namespace app
