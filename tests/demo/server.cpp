#include "server.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>
#include <iostream>
#include <thread>

#include <unistd.h>

namespace demo {

void note(const char *name)
{
    const QString folder = qEnvironmentVariable("DEMO_NOTES");
    if (!folder.isEmpty()
        && !QFile(QString("%1/%2.%3").arg(folder).arg(::getpid()).arg(name))
                .open(QIODevice::WriteOnly))
        std::cerr << "can't write a note\n";
}

void Call::progress(int done, int total) const
{
    QJsonObject params{{"progressToken", progressToken}, {"progress", done}};
    if (total > 0)
        params["total"] = total;
    if (!progressToken.isUndefined())
        server.send({{"method", "notifications/progress"}, {"params", params}});
}

void Server::run()
{
    constexpr qsizetype remembered = 4096;
    for (std::optional<QByteArray> line; reading && (line = readLine());) {
        const QByteArray &bytes = *line;
        const QJsonObject message = QJsonDocument::fromJson(bytes).object();
        if (bytes.size() <= remembered) {
            const std::lock_guard lock(m_input);
            m_lines.append(bytes);
            m_messages.append(message);
            m_arrived.notify_all();
        }
        if (message.contains("id") && message.contains("method"))
            handle(message);
    }
    note("eof");
    while (!reading || !exitsAtEof)
        std::this_thread::sleep_for(std::chrono::hours(1));
}

void Server::write(const QByteArray &bytes)
{
    const std::lock_guard lock(m_output);
    std::cout.write(bytes.constData(), bytes.size()).flush();
}

void Server::send(QJsonObject message)
{
    message["jsonrpc"] = "2.0";
    write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
}

QJsonObject Server::ask(const QString &method, const QJsonObject &params)
{
    const int id = m_questions++; // From 0, like REA's, so they overlap the client's.
    send({{"id", id}, {"method", method}, {"params", params}});
    return await([id](const QJsonObject &message) {
               return !message.contains("method") && message["id"] == id;
           })["result"]
        .toObject();
}

QJsonObject Server::await(const std::function<bool(const QJsonObject &)> &matches)
{
    std::unique_lock lock(m_input);
    const auto find = [&] { return std::find_if(m_messages.cbegin(), m_messages.cend(), matches); };
    m_arrived.wait(lock, [&] { return find() != m_messages.cend(); });
    return *find();
}

bool Server::isCancelled(const QJsonValue &id)
{
    const std::lock_guard lock(m_input);
    // The search ends at the request itself, so that a long session doesn't slow the server down.
    const auto last =
        std::find_if(m_messages.crbegin(), m_messages.crend(), [&](const QJsonObject &message) {
            return (message["method"] == "notifications/cancelled"
                    && message["params"]["requestId"] == id)
                   || (message["method"] == "tools/call" && message["id"] == id);
        });
    return last != m_messages.crend() && !last->contains("id");
}

QByteArrayList Server::linesRead()
{
    const std::lock_guard lock(m_input);
    return m_lines;
}

void Server::handle(const QJsonObject &request)
{
    const QJsonValue id = request["id"];
    const QString method = request["method"].toString();
    if (method == "initialize") {
        initialize(id, request["params"]);
    } else if (method == "tools/call") {
        callTool(id, request["params"]);
    } else if (method == "tools/list") {
        QJsonArray tools;
        for (const auto &[name, tool] : m_tools.asKeyValueRange()) {
            QJsonObject listed{{"name", name},
                               {"description", tool.description},
                               {"inputSchema", tool.inputSchema}};
            listed["annotations"] = tool.annotations;
            tools.append(listed);
        }
        // The list names the client's capabilities, so a test can tell for whom it was made.
        const QJsonObject meta{{"demo/madeFor", m_clientCapabilities}};
        send({{"id", id}, {"result", QJsonObject{{"tools", tools}, {"_meta", meta}}}});
    } else if (method == "resources/read" && qEnvironmentVariableIsSet("DEMO_REA")) {
        if (QJsonObject reply = readReaResource(request["params"]["uri"].toString());
            !reply.isEmpty()) {
            reply["id"] = id;
            send(reply);
        }
    } else if (method == "subscriptions/listen") {
        const QJsonObject meta{{"io.modelcontextprotocol/subscriptionId", id}};
        send({{"method", "notifications/subscriptions/acknowledged"},
              {"params", QJsonObject{{"notifications", request["params"]["notifications"]},
                                     {"_meta", meta}}}});
    } else if (method == "server/discover" && qEnvironmentVariableIsSet("DEMO_LATE_DISCOVERY")) {
        m_lateDiscovery = id;
    } else if (method == "ping" || method == "logging/setLevel"
               || method == "resources/subscribe") {
        send({{"id", id}, {"result", QJsonObject()}});
    } else {
        send({{"id", id}, {"error", QJsonObject{{"code", -32601}, {"message", "No such method"}}}});
    }
    // REA 3.1.0 can answer the lists before a `server/discover` that came ahead of them.
    if (method == "resources/templates/list" && m_lateDiscovery) {
        send({{"id", *m_lateDiscovery},
              {"result", QJsonObject{{"supportedVersions", QJsonArray{"2026-07-28"}}}}});
        m_lateDiscovery.reset();
    }
}

void Server::initialize(const QJsonValue &id, const QJsonValue &params)
{
    m_clientCapabilities = params["capabilities"].toObject();
    const QByteArray mode = qgetenv("DEMO_INITIALIZE");
    if (mode == "exit") {
        std::cerr << "told to fail at start\n";
        ::_exit(1);
    }
    if (mode == "error") {
        send({{"id", id}, {"error", QJsonObject{{"code", -32602}, {"message", "Refused"}}}});
    } else if (mode != "hang") {
        const QJsonObject capabilities{{"tools", QJsonObject{{"listChanged", true}}},
                                       {"logging", QJsonObject()}};
        send({{"id", id},
              {"result",
               QJsonObject{{"protocolVersion", params["protocolVersion"]},
                           {"capabilities", capabilities},
                           {"serverInfo",
                            QJsonObject{{"name", "demo-server"},
                                        {"version", qEnvironmentVariable("DEMO_REA", "1.0")}}},
                           {"instructions", "This is a demo server. It analyses nothing."}}}});
    }
}

void Server::callTool(const QJsonValue &id, const QJsonValue &params)
{
    const Tool tool = m_tools.value(params["name"].toString());
    if (!tool.run) {
        send({{"id", id}, {"error", QJsonObject{{"code", -32602}, {"message", "No such tool"}}}});
        return;
    }
    if (params["name"] == "stop_reading") // Before the next line is read.
        reading = false;
    const Call call{*this, id, params["_meta"]["progressToken"], params["arguments"].toObject()};
    std::thread([tool, call] {
        const std::optional<QJsonObject> value = tool.run(call);
        if (!value || call.server.isCancelled(call.id))
            return;
        const QJsonObject text{{"type", "text"},
                               {"text", value->value("summary").toString("Done")}};
        call.server.send({{"id", call.id},
                          {"result", QJsonObject{{"content", QJsonArray{text}},
                                                 {"isError", value->contains("error")},
                                                 {"structuredContent", *value}}}});
    }).detach();
}

} // namespace demo
