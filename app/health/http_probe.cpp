#include "app/health/http_probe.h"

#include "bridge/protocol/envelope.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

Result<McpProbe::Answer> answerIn(QNetworkReply &reply, const QElapsedTimer &clock)
{
    const QByteArray body = reply.readAll();
    for (const bridge::Message &message : bridge::readServerLine(body)) {
        if (message.kind == bridge::Message::Kind::Result)
            return McpProbe::Answer::of(message, clock);
    }
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 500)
        return failure(ErrorCode::ProgramFailed,
                       HttpProbe::trText(
                           "REA didn't start. The ended session on the Sessions page says why."));
    if (status == 503)
        return failure(
            ErrorCode::Busy,
            HttpProbe::trText("Every slot is in use. End a session, or allow more at once."));
    const QJsonValue said = QJsonDocument::fromJson(body)[u"error"][u"message"];
    return failure(ErrorCode::HostRefused,
                   HttpProbe::trText("It failed: %1").arg(said.toString(reply.errorString())));
}

/// Deletes the session that `reply` opened, if it opened one, and then the network object.
void closeProbedSession(const QNetworkReply &reply)
{
    QNetworkAccessManager *network = reply.manager();
    const QByteArray session = reply.rawHeader("mcp-session-id"_ba);
    if (session.isEmpty())
        return network->deleteLater();
    QNetworkRequest request = reply.request();
    request.setRawHeader("mcp-session-id"_ba, session);
    request.setHeader(QNetworkRequest::ContentLengthHeader, {});
    QObject::connect(network->deleteResource(request), &QNetworkReply::finished, network,
                     &QObject::deleteLater);
}

} // namespace

Task<McpProbe::Answer> HttpProbe::run(const QString &url, const QString &token, QObject *context)
{
    auto *network = new QNetworkAccessManager(context);
    network->setProxy(QNetworkProxy::NoProxy);
    QNetworkRequest request{QUrl(url)};
    request.setRawHeader("Authorization"_ba, "Bearer " + token.toUtf8());
    request.setRawHeader("Accept"_ba, "application/json"_ba);
    request.setRawHeader("Content-Type"_ba, "application/json"_ba);
    request.setRawHeader("User-Agent"_ba, "REA Bridge connection test"_ba);
    QElapsedTimer clock;
    clock.start();
    const bridge::PeerInfo self{own_clients::connectionTest,
                                QCoreApplication::applicationVersion()};
    QNetworkReply *reply =
        network->post(request, bridge::ClientKind::plain().request(1, u"initialize"_s, {}, self));
    return futureOf<Result<McpProbe::Answer>>([=](const auto &done) {
        QObject::connect(reply, &QNetworkReply::finished, context, [=] {
            closeProbedSession(*reply);
            done(answerIn(*reply, clock));
        });
    });
}

} // namespace app
