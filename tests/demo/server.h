#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <condition_variable>
#include <functional>
#include <optional>

/// A small stdio MCP server that stands where REA would. It analyses nothing.
namespace demo {

class Server;

/// One call of a tool, on a thread of its own.
struct Call
{
    Server &server;
    QJsonValue id;
    QJsonValue progressToken;
    QJsonObject arguments;

    void progress(int done, int total) const;
};

using Answer = std::optional<QJsonObject>;

struct Tool
{
    QString description;
    /// With no result, the call is never answered.
    std::function<std::optional<QJsonObject>(const Call &)> run;
    QJsonObject annotations{{"openWorldHint", false}};
    QJsonObject inputSchema{{"type", "object"}};
};

using Tools = QMap<QString, Tool>;

/// What a newcomer is shown.
Tools demoTools();
/// Ways to misbehave, and what the MCP conformance suite calls. Only with --test-tools.
Tools testTools();

// Each family of operating systems has its own file for these.
void setUpProcess();
/// Blocks for the next line of stdin. Returns nothing at the end of the input.
std::optional<QByteArray> readLine();
/// The test tools that look at this process, or start others.
Tools osTools();
/// A target and Evidence that behave as in the REA version in $DEMO_REA. Only if that is set.
Tools reaTools();
/// Answers `resources/read` as that REA does, with a `result` or an `error`, or with neither while
/// a test holds the answer back.
QJsonObject readReaResource(const QString &uri);

class Server
{
public:
    explicit Server(Tools tools)
        : m_tools(std::move(tools))
    {
    }

    /// Serves until stdin closes.
    void run();

    void write(const QByteArray &bytes);
    void send(QJsonObject message);
    /// Sends the client a request, and waits for its result.
    QJsonObject ask(const QString &method, const QJsonObject &params);
    /// Waits for a message that `matches`, among those read so far and to come.
    QJsonObject await(const std::function<bool(const QJsonObject &)> &matches);
    bool isCancelled(const QJsonValue &id);
    QByteArrayList linesRead();

    std::atomic<bool> reading = true;
    std::atomic<bool> exitsAtEof = true;

private:
    void handle(const QJsonObject &request);
    void initialize(const QJsonValue &id, const QJsonValue &params);
    void callTool(const QJsonValue &id, const QJsonValue &params);

    Tools m_tools;
    QJsonObject m_clientCapabilities;
    /// The id of a `server/discover` that is yet to be answered.
    std::optional<QJsonValue> m_lateDiscovery;
    std::atomic<int> m_questions = 0;
    std::mutex m_output;
    std::mutex m_input;
    std::condition_variable m_arrived;
    QByteArrayList m_lines;
    QList<QJsonObject> m_messages;
};

/// Leaves a file "PID.name" in $DEMO_NOTES, for a test to find.
void note(const char *name);

} // namespace demo
