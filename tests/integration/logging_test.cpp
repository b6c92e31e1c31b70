#include "support/test_host.h"

#include <QDateTime>

#include <sys/stat.h>

TEST_CASE("the log tells a session's story, with no body and no token")
{
    const TestHost host({{"LOG_LEVEL", "debug"}, {"$QT_LOGGING_RULES", "qt.httpserver*=true"}});
    McpSession session(host.endpoint);
    session.call("echo", {{"text", "only-in-a-body"}});
    session.call("stderr", {{"text", QString("été\r\npassword=hush %1\n%2\nno line end")
                                         .arg(testToken, QString(20'000, 'x'))}});
    host.endpoint.request("GET /mcp?token=hush").status();
    session.request("DELETE").status();

    const QJsonObject started = host.logged({{"msg", "REA started"}});
    CHECK(started["pid"].toInt() > 0);
    CHECK(started["request_id"] == host.logged({{"msg", "session opened"}})["request_id"]);
    CHECK(started["request_id"].isString());
    for (const QJsonObject &fields :
         QList<QJsonObject>{{{"msg", "été"}, {"source", "rea"}, {"level", "INFO"}},
                            {{"msg", "password=[REDACTED] [REDACTED]"}},
                            {{"msg", QString(16384, 'x')}},
                            {{"msg", "no line end"}},
                            {{"reason", "closed_by_client"}},
                            {{"code", 0}}}) {
        const QJsonObject line = host.logged(fields);
        CHECK(line["session_id"] == QString(session.id));
        CHECK(line["connection_id"] == started["connection_id"]);
    }
    for (const QJsonObject &line : host.log()) {
        CHECK(line["service"] == "rea-bridge");
        CHECK(QDateTime::fromString(line["time"].toString(), Qt::ISODate).isValid());
    }

    const QString file = host.path("bridge/logs/rea-bridge.log");
    CHECK(eventually([&] { return readFile(file) == readFile(host.path("stdout")); }));
    CHECK(isOwnerOnly(file));
    for (const char *secret : {testToken, "hush", "only-in-a-body"})
        CHECK_FALSE((readFile(file) + readFile(host.path("stderr"))).contains(secret));
}

TEST_CASE("every line of a stderr flood is logged or counted")
{
    const TestHost host;
    McpSession session(host.endpoint);
    session.call("stderr", {{"text", "noise\n"}, {"times", 50'000}});
    int logged = 0;
    CHECK(eventually([&] {
        logged = 0;
        int counted = 0;
        for (const QJsonObject &line : host.log()) {
            logged += line["msg"] == "noise" ? 1 : 0;
            counted += line["count"].toInt();
        }
        return logged + counted == 50'000;
    }));
    CHECK(logged < 25'000);
}

TEST_CASE("a stdout that is unread, and then closed, stalls nothing")
{
    TestHost host({}, TestHost::Start::Later);
    REQUIRE(::mkfifo(qPrintable(host.path("stdout")), 0600) == 0);
    QFile pipe(host.path("stdout"));
    REQUIRE(pipe.open(QIODevice::ReadWrite));
    host.start();
    McpSession session(host.endpoint);
    session.call("stderr", {{"text", QString(8000, 'x') + '\n'}, {"times", 1000}});
    CHECK(session.isOpen());
    if (GENERATE(true, false))
        pipe.close();
    session.call("stderr", {{"text", "more\n"}});
    CHECK(host.cli({"stop"}).code == 0);
    CHECK(host.exitCode() == 0);
}
