#include "support/stdio_client.h"

StdioClient::StdioClient(const Sandbox &box, const QStringList &flags, const QString &folder,
                         const QString &program)
{
    process.setProcessEnvironment(box.environment);
    process.setWorkingDirectory(folder.isEmpty() ? box.path() : folder);
    process.start(program, QStringList{"connect"} + flags);
}

StdioClient::~StdioClient()
{
    if (m_hasCrashed)
        return;
    process.closeWriteChannel();
    process.waitForFinished();
    CHECK(process.exitStatus() == QProcess::NormalExit);
    CHECK(process.exitCode() == 0);
}

void StdioClient::send(const QByteArray &line)
{
    process.write(line + '\n');
    REQUIRE(eventually([this] { return process.bytesToWrite() == 0; }));
}

QByteArray StdioClient::nextLine()
{
    REQUIRE(eventually([this] { return process.canReadLine(); }, 40s));
    return process.readLine().chopped(1);
}

QJsonValue StdioClient::ask(const QByteArray &request)
{
    send(request);
    QJsonValue message = next();
    for (; message["method"].isString(); message = next())
        heard.append(message["method"].toString());
    return message;
}

QJsonValue StdioClient::call(const QString &tool, const QJsonObject &arguments)
{
    const QJsonValue reply = ask(toolCall(tool, "call", arguments));
    CAPTURE(reply["error"]);
    REQUIRE(reply["result"].isObject());
    return reply["result"]["structuredContent"];
}

void StdioClient::shakeHands()
{
    const QJsonValue reply = ask(initialize());
    CAPTURE(reply["error"]);
    REQUIRE(reply["result"].isObject());
    send(rpc("notifications/initialized"));
}

void StdioClient::crash()
{
    m_hasCrashed = true;
    process.kill();
    process.waitForFinished();
}

int StdioClient::exitCode()
{
    REQUIRE(eventually([this] { return process.state() == QProcess::NotRunning; }));
    return process.exitCode();
}
