#include "app/present/wording.h"
#include "bridge/log/flood_guard.h"
#include "bridge/log/log.h"
#include "support/mcp_client.h"

#include <QSemaphore>
#include <QTemporaryDir>

#include <ctime>

using namespace bridge;

TEST_CASE("credentials are redacted, and what follows them is kept")
{
    const QList<std::pair<QString, QString>> cases{
        {"spawnargs: [ '--password', 'hush', 'ok' ]",
         "spawnargs: [ '--password', '[REDACTED]', 'ok' ]"},
        {R"({"name":"Authorization","value":"Basic hush"})",
         R"({"name":"Authorization","value":"[REDACTED]"})"},
        {R"(headers["cookie"] = "hush")", R"(headers["cookie"] = "[REDACTED]")"},
        {"\x1b[35mpassword\x1b[39m: \"hush\"", "\x1b[35mpassword\x1b[39m: \"[REDACTED]\""},
        {"https://hush@a/ https://me:hu@sh@a/", "https://[REDACTED]@a/ https://me:[REDACTED]@a/"},
        {"DB_PASS=hush MYSQL_PWD=hush", "DB_PASS=[REDACTED] MYSQL_PWD=[REDACTED]"},
        {R"({"token":{"a":{"b":1},"v":"hush"}})", R"({"token":[REDACTED])"},
        {"Authorization: Basic aHVzaA== x", "Authorization: [REDACTED]"},
        {"Set-Cookie: a=hush; b=hush", "Set-Cookie: [REDACTED]"},
        {R"({"password":"hu\"sh","ok":1})", R"({"password":"[REDACTED]","ok":1})"},
        {R"({"authorization":"Bearer hush","ok":1})", R"({"authorization":"[REDACTED]","ok":1})"},
        {R"({"set-cookie":["hush","hush"],"ok":1})", R"({"set-cookie":[REDACTED],"ok":1})"},
        {R"({"secret":1234,"ok":1})", R"({"secret":[REDACTED],"ok":1})"},
        {R"("{\"apiKey\":\"hush\",\"ok\":1}")", R"("{\"apiKey\":\"[REDACTED]\",\"ok\":1}")"},
        {"{ clientSecret: 'hu sh', ok: 1 }", "{ clientSecret: '[REDACTED]', ok: 1 }"},
        {"AWS_SECRET_ACCESS_KEY=hush next", "AWS_SECRET_ACCESS_KEY=[REDACTED] next"},
        {"password=hu,sh&ok=1", "password=[REDACTED]&ok=1"},
        {"X-Api-Key: hush", "X-Api-Key: [REDACTED]"},
        {"sent bearer hu.sh-1 twice", "sent bearer [REDACTED] twice"},
        {"tool --db-password hush --ok", "tool --db-password [REDACTED] --ok"},
        {"https://me:hush@example.org/", "https://me:[REDACTED]@example.org/"},
        {"with sk-0123456789abcdefgh.", "with [REDACTED]."},
        {R"("token":"cut off)", R"("token":"[REDACTED])"},
    };
    for (const auto &[text, expected] : cases)
        CHECK(Redactor().redact(text) == expected);
    CHECK_FALSE(Redactor().redact(QChar(0xD83D) + QString(" token=hush")).contains("hush"));
}

TEST_CASE("ordinary text isn't redacted")
{
    for (const QString text :
         {R"({"msg":"bad token","level":30})", "token rotated", "the bearer token is missing",
          "3 tests passed: ok", "http://127.0.0.1:7320/mcp", "opened task-manager-application.exe"})
        CHECK(Redactor().redact(text) == text);
}

TEST_CASE("redaction takes linear time, whatever a long line repeats", "[posix]")
{
    const QString piece =
        GENERATE(as<QString>(), "token", "token=", R"(token="\)", "token=[", "token={",
                 R"(token","a)", R"(token=\")", "--", "--token ", "://@", "://a:", "eyJ-", "sk-",
                 "bearer ", "cookie\x1b[1m", "key\t", "01234567");
    CAPTURE(piece);
    Redactor redactor;
    redactor.addSecret(testToken);
    const auto cost = [&](qsizetype size) {
        const QString line = "@" + piece.repeated(size / piece.size());
        const std::clock_t start = std::clock(); // Processor time, which load doesn't stretch.
        redactor.redact(line);
        return std::clock() - start;
    };
    // Sixteen times the text: 256 times the cost if it were quadratic.
    cost(100); // Compiles the patterns.
    const std::clock_t ofShort = std::max<std::clock_t>(cost(16'000), CLOCKS_PER_SEC / 2000);
    CHECK(cost(256'000) < 80 * ofShort);
}

TEST_CASE("a long message is cut between characters, and shows no part of the token")
{
    Log log("test");
    log.addSecret("0123456789abcdef0123456789abcdef");
    log.write(LogLevel::Info, 'x' + QString("é").repeated(9000));
    log.write(LogLevel::Info, QString(16364, 'x') + "0123456789abcdef0123456789abcdef");
    const QList<LogEntry> entries = log.since(0);
    CHECK(entries[0].message == 'x' + QString("é").repeated(8191));
    CHECK(entries[1].message == QString(16364, 'x') + "[REDACTED]");
}

TEST_CASE("a cut leaves no start of a token that is known only by its digest")
{
    const QString token = QString("0123456789abcdef").repeated(4);
    const QString start(limits::logMessageBytes - GENERATE(10, 40, 63, 64), 'x');
    Log log("test");
    log.addDigest(Redactor::digestOf(token));
    CHECK(log.redacted(start + token + " and more") == start + "[REDACTED]");
    CHECK(log.redacted("built from 0123456789abcdef") == "built from 0123456789abcdef");
}

TEST_CASE("an entry is one line of JSON, whatever its text")
{
    Log log("test");
    log.write(LogLevel::Debug, "below the level");
    Logger(log).with({{"a", "token=hush"}}).warn("two\nlines \x1b \u009b", {{"n", 1}});
    REQUIRE(log.since(0).size() == 1);
    const QByteArray line = log.since(0).first().toJsonLine("test");
    CHECK(line.mid(line.indexOf("Z\","))
          == R"(Z","level":"WARN","msg":"two\nlines \u001b \u009b","service":"test",)"
             R"("a":"token=[REDACTED]","n":1})"
             "\n");
}

TEST_CASE("the history is bounded")
{
    Log log("test");
    for (int line = 1; line <= 10'005; ++line)
        log.write(LogLevel::Info, QString::number(line));
    CHECK(log.since(0).first().message == "6");
    CHECK(log.since(10'004).size() == 1);
}

TEST_CASE("a flood is rationed, and counted")
{
    Log log("test");
    FloodGuard guard(Logger(log), "lines", {.burst = 3, .perSecond = 0});
    int admitted = 0;
    for (int line = 0; line < 10; ++line)
        admitted += guard.admit() ? 1 : 0;
    CHECK(admitted == 3);
    REQUIRE(eventually([&] { return !log.since(0).isEmpty(); }));
    CHECK(log.since(0).first().fields.value("count") == 7);
}

TEST_CASE("a stalled output drops lines, and says how many")
{
    QSemaphore open;
    std::atomic<bool> told = false;
    Log log("test");
    log.addOutput([&](const QByteArray &lines) {
        open.acquire();
        open.release();
        told = told || lines.contains(R"("count":)");
    });
    for (int line = 0; line < 1000; ++line)
        log.write(LogLevel::Info, QString(10'000, 'x'));
    open.release();
    CHECK(eventually([&] {
        log.write(LogLevel::Info, "more");
        return told.load();
    }));
}

TEST_CASE("the log file rotates, and is the owner's alone")
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("log");
    const LogOutput::Writer write = rotatingFileWriter(path, 4);
    for (const char *line : {"a\n", "b\n", "c\n", "d\n", "e\n", "f\n", "g\n"})
        write(line);
    CHECK(readFile(path + ".2") + '|' + readFile(path + ".1") + '|' + readFile(path)
          == "c\nd\n|e\nf\n|g\n");
    CHECK(isOwnerOnly(path));
    CHECK(isOwnerOnly(path + ".2"));
}

TEST_CASE("a terminal is shown controls as escapes")
{
    CHECK(app::Wording::escaped(QString("a\x1b[2J\r\né") + QChar(0x202E))
          == R"(a\u001b[2J\u000d\u000aé\u202e)");
}
