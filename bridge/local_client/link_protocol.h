#pragma once

#include "bridge/process/launch.h"

#include <QJsonDocument>
#include <QJsonObject>

/// What follows the command "connect" on the local socket: JSON-RPC messages as they are, one a
/// line, in both directions. A connection is one session. The host's last line is its farewell.
namespace bridge::link {

/// Both ends state this at the start. The first release states none: its host knows neither a
/// launch request nor the signals below.
constexpr int revision = 2;

/// A connector's line that says that its client's input has ended.
constexpr QByteArrayView endOfInput(".");
/// A connector's line that asks whether the host still runs. The host sends the same line back.
constexpr QByteArrayView heartbeat("?");

/// REA takes JSON of any depth on stdio, and so do we.
constexpr int anyDepth = std::numeric_limits<int>::max();

/// What a connector adds to the command "connect".
struct Greeting
{
    LaunchRequest launch;
    int revision = 0;
};

inline QJsonObject toJson(const Greeting &greeting)
{
    QJsonObject variables;
    for (const auto &[name, value] : greeting.launch.variables.asKeyValueRange())
        variables.insert(name, value);
    return {{QStringLiteral("link"), greeting.revision},
            {QStringLiteral("folder"), greeting.launch.folder},
            {QStringLiteral("folder_id"), greeting.launch.folderId},
            {QStringLiteral("env"), variables}};
}

inline Greeting greetingIn(const QJsonObject &command)
{
    Greeting greeting{{command[u"folder"].toString(), command[u"folder_id"].toString()},
                      command[u"link"].toInt()};
    const QJsonObject variables = command[u"env"].toObject();
    for (auto variable = variables.begin(); variable != variables.end(); ++variable)
        greeting.launch.variables.insert(variable.key(), variable.value().toString());
    return greeting;
}

struct Farewell
{
    QString reason; ///< The name of an EndReason, or `refused`.
    QString detail;
    bool calledTool = false;
    bool wasIdle = false; ///< REA had answered every request that had reached it.
};

/// No session was opened.
constexpr QLatin1StringView refused("refused");

inline QByteArray spell(const Farewell &farewell)
{
    const QJsonObject fields{{QStringLiteral("reason"), farewell.reason},
                             {QStringLiteral("detail"), farewell.detail},
                             {QStringLiteral("called_tool"), farewell.calledTool},
                             {QStringLiteral("idle"), farewell.wasIdle}};
    return '!' + QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

inline std::optional<Farewell> farewellIn(const QByteArray &line)
{
    if (!line.startsWith('!'))
        return std::nullopt;
    const QJsonDocument fields = QJsonDocument::fromJson(line.sliced(1));
    return Farewell{fields[u"reason"].toString(), fields[u"detail"].toString(),
                    fields[u"called_tool"].toBool(), fields[u"idle"].toBool()};
}

} // namespace bridge::link
