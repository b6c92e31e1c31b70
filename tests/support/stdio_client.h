#pragma once

#include "support/test_host.h"

/// A client that runs `rea-bridge connect`.
class StdioClient
{
    Q_DISABLE_COPY_MOVE(StdioClient)

public:
    explicit StdioClient(const Sandbox &box);
    ~StdioClient();

    void send(const QByteArray &line);
    QByteArray nextLine();
    QJsonValue next() { return parseJson(nextLine()); }
    /// Gives the reply. What comes before it is noted in `heard`, by method.
    QJsonValue ask(const QByteArray &request);
    QJsonValue call(const QString &tool, const QJsonObject &arguments = {});
    void shakeHands();
    int exitCode();

    QProcess process;
    QStringList heard;
};
