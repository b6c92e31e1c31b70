#pragma once

#include "bridge/process/launch.h"
#include "bridge/protocol/sample.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

/// The format of the local socket after the command "connect". One connection is one session. Both
/// ends send JSON-RPC messages unchanged, one on each line, and the host's last line is a
/// CloseNotice.
namespace bridge::link {

/// The command with which a connector opens a session.
constexpr QLatin1StringView command("connect");

/// Both ends state this number at the start, and open no session unless they state the same one.
/// Raise it with any change to this format that the other end must know of.
constexpr int version = 6;

/// Tells the user what to do about a connector and a host whose versions differ.
inline QString mismatchAdvice(int connectorVersion, int hostVersion)
{
    return connectorVersion < hostVersion
               ? QStringLiteral("REA Bridge has been upgraded, but this client still runs its old "
                                "connector. Restart the client.")
               : QStringLiteral(
                   "REA Bridge has been upgraded, but its old version is still running. "
                   "Quit it or run \"rea-bridge stop\", and then restart the client.");
}

/// The line with which a connector says that its client's input has ended.
constexpr QByteArrayView endOfInput(".");
/// The line with which a connector asks whether the host still runs. The host sends it back.
constexpr QByteArrayView heartbeat("?");
/// The start of a line with which the host says that the next line is a reply. The reply's id
/// follows this mark, so the connector needn't read through a long reply to find it.
constexpr char replyFollows = '=';

/// The line with which the host says, after its welcome, that it has come to need the client's
/// roots.
constexpr QByteArrayView rootsWanted("^");

/// The start of a line with which a connector names its client's roots, as a JSON array of paths.
constexpr char rootsFollow = '@';

/// The start of a line with which the host gives a connector a JSON object to remember, and to
/// bring back in its next greeting. It counts from the next reply on, or from a CloseNotice. So a
/// host that dies between the two leaves the connector on the sample that its client knows of.
constexpr char memoryFollows = '~';

/// What a connector remembers for the host, through all its sessions.
struct Memory
{
    QString caseName;
    std::optional<Sample>
        sample; ///< The chat's current one in that case, once it has worked there.
    /// The case that `case use` had chosen when a sample led the chat into this one. The name is
    /// empty if none was chosen, and there is no value if no sample has led the chat here.
    std::optional<QString> cameFrom;

    QJsonObject toJson() const
    {
        return {{QStringLiteral("case"), caseName},
                {QStringLiteral("sample"), sample ? sample->toJson() : QJsonValue()},
                {QStringLiteral("came_from"), cameFrom ? *cameFrom : QJsonValue()}};
    }
    static Memory fromJson(const QJsonValue &fields)
    {
        const QJsonValue sample = fields[u"sample"];
        const QJsonValue cameFrom = fields[u"came_from"];
        return {fields[u"case"].toString(),
                sample.isObject() ? std::optional(Sample::fromJson(sample)) : std::nullopt,
                cameFrom.isString() ? std::optional(cameFrom.toString()) : std::nullopt};
    }
};

/// REA takes JSON of any depth on stdio, and so do we.
constexpr int anyDepth = std::numeric_limits<int>::max();

/// What a connector adds to the command "connect".
struct Greeting
{
    LaunchRequest launch;
    int version = link::version;
    bool isLazy = false; ///< The host answers from its cache until the client needs a REA.
    QString connectorId; ///< It is random, and the same in every session of one connector. A script
                         ///< has none.
    QString workedIn;    ///< The case in which an earlier session of this connector called a tool.
    /// The folders that the client has named as its roots. It is nothing while a client that offers
    /// roots has yet to name them.
    std::optional<QStringList> roots = QStringList();
    Memory memory;
};

inline QJsonObject toJson(const Greeting &greeting)
{
    QJsonObject variables;
    for (const auto &[name, value] : greeting.launch.variables.asKeyValueRange())
        variables.insert(name, value);
    return {{QStringLiteral("link"), greeting.version},
            {QStringLiteral("lazy"), greeting.isLazy},
            {QStringLiteral("folder"), greeting.launch.folder},
            {QStringLiteral("folder_id"), greeting.launch.folderId},
            {QStringLiteral("typed_folder"), greeting.launch.typedFolder},
            {QStringLiteral("roots"),
             greeting.roots ? QJsonArray::fromStringList(*greeting.roots) : QJsonValue()},
            {QStringLiteral("case"), greeting.launch.caseName},
            {QStringLiteral("connector_id"), greeting.connectorId},
            {QStringLiteral("worked_in"), greeting.workedIn},
            {QStringLiteral("memory"), greeting.memory.toJson()},
            {QStringLiteral("env"), variables}};
}

inline Greeting parseGreeting(const QJsonObject &request)
{
    Greeting greeting{{request[u"folder"].toString(), request[u"folder_id"].toString()},
                      request[u"link"].toInt(),
                      request[u"lazy"].toBool(),
                      request[u"connector_id"].toString(),
                      request[u"worked_in"].toString()};
    greeting.launch.caseName = request[u"case"].toString();
    greeting.launch.typedFolder = request[u"typed_folder"].toString();
    greeting.memory = Memory::fromJson(request[u"memory"]);
    greeting.roots = request[u"roots"].toVariant().toStringList();
    if (request[u"roots"].isNull())
        greeting.roots.reset();
    const QJsonObject variables = request[u"env"].toObject();
    for (auto variable = variables.begin(); variable != variables.end(); ++variable)
        greeting.launch.variables.insert(variable.key(), variable.value().toString());
    return greeting;
}

/// The `result` with which the host answers a greeting.
struct Welcome
{
    int version = link::version;
    QString caseName;        ///< The case that the session is in, if any.
    bool wantsRoots = false; ///< The client's roots may change its case or its folder.
};

inline QJsonObject toJson(const Welcome &welcome)
{
    return {{QStringLiteral("link"), welcome.version},
            {QStringLiteral("case"), welcome.caseName},
            {QStringLiteral("wants_roots"), welcome.wantsRoots}};
}

inline Welcome parseWelcome(const QJsonValue &result)
{
    return {result[u"link"].toInt(), result[u"case"].toString(), result[u"wants_roots"].toBool()};
}

/// The host's last line, which tells the connector why the session is over.
struct CloseNotice
{
    QString reason; ///< The name of an EndReason, or one of the two below.
    QString detail;
    bool calledTool = false;
    bool wasIdle = false; ///< REA had answered every request that had reached it.
};

/// The reason in a CloseNotice when no session was opened at all.
constexpr QLatin1StringView refused("refused");
/// The reason when no session was opened because the connector is no longer in the case where it
/// has worked. It tells its client of the loss, and connects again.
constexpr QLatin1StringView leftCase("left_case");

inline QByteArray serialize(const CloseNotice &notice)
{
    const QJsonObject fields{{QStringLiteral("reason"), notice.reason},
                             {QStringLiteral("detail"), notice.detail},
                             {QStringLiteral("called_tool"), notice.calledTool},
                             {QStringLiteral("idle"), notice.wasIdle}};
    return '!' + QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

/// Returns nothing if the line is of another kind.
inline std::optional<CloseNotice> parseCloseNotice(const QByteArray &line)
{
    if (!line.startsWith('!'))
        return std::nullopt;
    const QJsonDocument fields = QJsonDocument::fromJson(line.sliced(1));
    return CloseNotice{fields[u"reason"].toString(), fields[u"detail"].toString(),
                       fields[u"called_tool"].toBool(), fields[u"idle"].toBool()};
}

} // namespace bridge::link
