#pragma once

#include "support/http_client.h"

constexpr const char *testToken = "0123456789abcdef0123456789abcdef-test";

QByteArray rpc(const QString &method, const QJsonValue &id = QJsonValue::Undefined,
               const QJsonObject &params = {});
/// A call whose progress token is its id.
QByteArray toolCall(const QString &name, const QJsonValue &id, const QJsonObject &arguments = {});
QByteArray initialize(const QString &revision = "2025-11-25", const QString &client = "tester");

/// A request in revision 2026-07-28.
QByteArray statelessRpc(const QString &method, QJsonObject params = {}, const QJsonValue &id = 1);

/// Where a bridge listens, and the token to show it.
struct Endpoint
{
    quint16 port = 0;
    QByteArray token = testToken;

    /// `line` is the method and the path. The usual headers are those of a good client.
    QByteArray serialize(const QByteArray &line, const QByteArray &body = {},
                         const Headers &headers = {}) const;
    HttpClient request(const QByteArray &line, const QByteArray &body = {},
                       const Headers &headers = {}) const;
    HttpClient post(const QByteArray &body, const Headers &headers = {}) const;
    /// As /healthz counts them.
    int liveProcesses() const;
};

/// A session that has been through its handshake.
class McpSession
{
public:
    explicit McpSession(Endpoint at, const QByteArray &hello = initialize());

    HttpClient request(const QByteArray &method, const QByteArray &body = {},
                       Headers headers = {}) const;
    HttpClient post(const QByteArray &body, const Headers &headers = {}) const;
    /// Opens the GET stream, or resumes a stream, and waits for its head.
    HttpClient listen(const QByteArray &lastEventId = {}) const;
    /// A tool's structured result. It takes plain JSON, and so no other message.
    QJsonValue call(const QString &tool, const QJsonObject &arguments = {});
    /// Has the server write these bytes to stdout, and waits until the bridge has read them.
    void makeServerSay(const QByteArray &bytes, int times = 1);
    qint64 pid() { return call("whoami")["pid"].toInteger(); }
    bool isOpen() const;

    Endpoint endpoint;
    QByteArray id;

private:
    int m_lastRequest = 1'000'000;
};
