#pragma once

#include <QJsonDocument>
#include <QJsonObject>

/// What follows the command "connect" on the local socket: JSON-RPC messages as they are, one a
/// line, in both directions. A connection is one session. The host's last line is its farewell.
namespace bridge::link {

struct Farewell
{
    QString reason; ///< The name of an EndReason, or `refused`.
    QString detail;
    bool calledTool = false;
};

/// No session was opened.
constexpr QLatin1StringView refused("refused");

inline QByteArray spell(const Farewell &farewell)
{
    const QJsonObject fields{{QStringLiteral("reason"), farewell.reason},
                             {QStringLiteral("detail"), farewell.detail},
                             {QStringLiteral("called_tool"), farewell.calledTool}};
    return '!' + QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

inline std::optional<Farewell> farewellIn(const QByteArray &line)
{
    if (!line.startsWith('!'))
        return std::nullopt;
    const QJsonDocument fields = QJsonDocument::fromJson(line.sliced(1));
    return Farewell{fields[u"reason"].toString(), fields[u"detail"].toString(),
                    fields[u"called_tool"].toBool()};
}

} // namespace bridge::link
