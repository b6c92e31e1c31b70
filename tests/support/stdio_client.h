#pragma once

#include "support/test_host.h"

/// A client that runs `rea-bridge connect`.
class StdioClient
{
    Q_DISABLE_COPY_MOVE(StdioClient)

public:
    /// It works in `folder`, or else in the scratch home.
    explicit StdioClient(const Sandbox &box, const QStringList &flags = {},
                         const QString &folder = {}, const QString &program = BRIDGE_PROGRAM);
    ~StdioClient();

    void send(const QByteArray &line);
    QByteArray nextLine();
    QJsonValue next() { return parseJson(nextLine()); }
    /// Gives the reply. What comes before it is noted in `heard`, by method.
    QJsonValue ask(const QByteArray &request);
    QJsonValue call(const QString &tool, const QJsonObject &arguments = {});
    void shakeHands();
    int exitCode();
    /// Ends the connector as a crash of its client would.
    void crash();

    QProcess process;
    QStringList heard;

private:
    bool m_hasCrashed = false;
};

/// The first live session, as `sessions --json` has it.
inline QJsonValue sessionOf(const Sandbox &box)
{
    return box.cli({"sessions", "--json"}).json()[0];
}

/// An error's code and message.
inline QString errorOf(const QJsonValue &reply)
{
    return QString("%1 %2")
        .arg(reply["error"]["code"].toInt())
        .arg(reply["error"]["message"].toString());
}

/// For tests in which a connector starts the host.
struct NoHost : Sandbox
{
    Q_DISABLE_COPY_MOVE(NoHost)
    explicit NoHost(const Variables &variables = {})
        : Sandbox(variables)
    {
    }
    ~NoHost() { cli({"stop", "--force"}); }

    qint64 hostPid() const { return cli({"status", "--json"}).json()["pid"].toInteger(); }
};
