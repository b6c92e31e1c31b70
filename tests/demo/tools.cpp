#include "server.h"

#include <QFile>
#include <QJsonArray>
#include <QThread>

#include <csignal>
#include <iostream>

#include <unistd.h>

namespace demo {
namespace {

Answer count(const Call &call)
{
    const int steps = call.arguments["steps"].toInt(20);
    std::cerr << "counting to " + std::to_string(steps) + "\n";
    for (int step = 1; step <= steps && !call.server.isCancelled(call.id); ++step) {
        call.progress(step, steps);
        QThread::msleep(call.arguments["pause_ms"].toInt(500));
    }
    return QJsonObject{{"summary", QString("Counted to %1.").arg(steps)}};
}

Answer ask(const Call &call)
{
    const QJsonObject form{{"type", "object"},
                           {"properties", QJsonObject{{"name", QJsonObject{{"type", "string"}}}}}};
    return QJsonObject{
        {"answer", call.server.ask("elicitation/create",
                                   {{"message", "Your name?"}, {"requestedSchema", form}})}};
}

Answer hoard(const Call &call)
{
    static QByteArray held;
    held = QByteArray(call.arguments["mib"].toInteger() << 20, 'x');
    return QJsonObject();
}

Answer seen(const Call &call)
{
    QJsonArray lines;
    for (const QByteArray &line : call.server.linesRead())
        lines.append(QString(line.toHex()));
    return QJsonObject{{"lines", lines}};
}

Answer raw(const Call &call)
{
    const QByteArray bytes = QByteArray::fromHex(call.arguments["hex"].toString().toLatin1());
    for (int left = call.arguments["times"].toInt(1); left > 0; --left)
        call.server.write(bytes);
    if (call.arguments["then_exit"].toBool())
        ::_exit(0);
    return call.arguments["then_reply"].toBool() ? Answer(QJsonObject()) : std::nullopt;
}

/// One report, and the rest once the client has sent a "release" notification.
Answer held(const Call &call)
{
    const int total = call.arguments["total"].toInt(3);
    call.progress(1, total);
    call.server.await([](const QJsonObject &message) { return message["method"] == "release"; });
    call.progress(2, total);
    call.progress(3, total);
    note("released");
    return QJsonObject();
}

/// As some of REA's tools do, this one takes no notice of a cancel.
Answer compute(const Call &call)
{
    note("computing");
    while (!QFile::exists(call.arguments["until"].toString())) {
    }
    return std::nullopt;
}

Answer complain(const Call &call)
{
    for (int left = call.arguments["times"].toInt(1); left > 0; --left)
        std::cerr << call.arguments["text"].toString().toStdString();
    return QJsonObject();
}

Answer linger(const Call &call)
{
    call.server.exitsAtEof = false;
    if (call.arguments["deaf"].toBool() && std::signal(SIGTERM, SIG_IGN) == SIG_ERR)
        return std::nullopt;
    return QJsonObject();
}

Answer withLogging(const Call &call)
{
    for (const char *text : {"started", "working", "done"})
        call.server.send({{"method", "notifications/message"},
                          {"params", QJsonObject{{"level", "info"}, {"data", text}}}});
    QThread::msleep(100); // They take another stream, and the suite counts them at the reply.
    return QJsonObject();
}

Answer withProgress(const Call &call)
{
    for (const int done : {0, 50, 100})
        call.progress(done, 100);
    QThread::msleep(100);
    return QJsonObject();
}

Answer sampling(const Call &call)
{
    const QJsonObject content{{"type", "text"}, {"text", call.arguments["prompt"]}};
    const QJsonArray messages{QJsonObject{{"role", "user"}, {"content", content}}};
    return call.server.ask("sampling/createMessage", {{"messages", messages}, {"maxTokens", 100}});
}

} // namespace

Tools demoTools()
{
    return {
        {"count", {"Demo: counts to `steps`, with progress.", count}},
        {"ask", {"Demo: asks the user a question.", ask}},
        {"echo", {"Demo: returns its arguments.", [](const Call &call) { return call.arguments; }}},
    };
}

Tools testTools()
{
    const auto nothing = [](const Call &) { return QJsonObject(); };
    return {
        {"hoard", {"Holds `mib` of memory.", hoard}},
        {"seen", {"The short lines read so far, as hex.", seen}},
        {"raw", {"Writes `hex` to stdout, `times` times.", raw}},
        {"held", {"Finishes when released.", held}},
        {"compute", {"Uses a core until the file `until` exists, and never answers.", compute}},
        {"stderr", {"Writes `text` to stderr, `times` times.", complain}},
        {"linger", {"From now on, outlives its stdin.", linger}},
        {"stop_reading", {"Reads no more input.", nothing}},
        {"open_binary",
         {"Returns its arguments.", [](const Call &call) { return call.arguments; }}},
        {"silent", {"Never answers.", [](const Call &) { return std::nullopt; }}},
        {"big",
         {"Answers with `size` bytes.",
          [](const Call &call) {
              return QJsonObject{{"text", QString(call.arguments["size"].toInt(), 'x')}};
          }}},
        {"die",
         {"Exits with `code`.",
          [](const Call &call) -> Answer { ::_exit(call.arguments["code"].toInt()); }}},
        {"test_simple_text", {"For the conformance suite.", nothing}},
        {"test_reconnection", {"For the conformance suite.", withProgress}},
        {"test_tool_with_logging", {"For the conformance suite.", withLogging}},
        {"test_tool_with_progress", {"For the conformance suite.", withProgress}},
        {"test_sampling", {"For the conformance suite.", sampling}},
        {"test_elicitation", {"For the conformance suite.", ask}},
    };
}

} // namespace demo
