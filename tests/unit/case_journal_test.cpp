#include "app/journal/journal_export.h"
#include "app/journal/stored_arguments.h"
#include "support/basics.h"

#include <QTemporaryDir>

using app::JournalEntry;
using app::JournalFilter;

namespace {

app::StoredArguments storedFor(const QByteArray &arguments,
                               app::Masking masking = app::Masking::ByShapeAndName)
{
    bridge::Redactor redactor;
    redactor.addSecret("known-secret");
    return app::StoredArguments::of(R"({"params":{"arguments":)" + arguments + "}}", masking,
                                    redactor);
}

struct JournalFile
{
    void add(JournalEntry entry, int daysAgo = 0) const
    {
        entry.time = QDateTime::currentDateTimeUtc().addDays(-daysAgo);
        if (entry.kind.isEmpty())
            entry.kind = JournalEntry::callKind;
        REQUIRE(app::JournalDatabase::open(file).value()->store({&entry}));
    }

    QStringList tools(const JournalFilter &filter) const
    {
        QStringList names;
        const QList<JournalEntry> entries = reader.list(filter).value();
        for (const JournalEntry &entry : entries)
            names.append(entry.tool);
        return names;
    }

    QString exported(const QString &suffix) const
    {
        const QString path = folder.filePath("export." + suffix);
        REQUIRE(app::exportJournal(reader, {}, path));
        CHECK(isOwnerOnly(path));
        return readFile(path);
    }

    QTemporaryDir folder;
    QString file = folder.filePath("journal/journal.sqlite");
    app::JournalReader reader{file, true};
};

} // namespace

TEST_CASE("stored arguments stay JSON, with their credentials redacted wherever they stand")
{
    const app::StoredArguments stored = storedFor(
        R"({"env":{"API_TOKEN":"s3cret","HOME":"/h"},"argv":["--password","s3cret","-v"],)"
        R"("url":"https://u:s3cret@host/","headers":[{"name":"Authorization","value":"s3cret"},["Cookie","s3cret"]],)"
        R"("note":"a known-secret here","metadata_token":100663297,"names":["check_password","main","x"],)"
        R"("paths":["/home/x/secret","/tmp/copy"],"github/token":"s3cret","pair":["/password","s3cret"]})");
    CHECK_FALSE(stored.text.contains("s3cret"));
    CHECK_FALSE(stored.text.contains("known-secret"));
    const QJsonValue kept = parseJson(stored.text.toUtf8());
    CHECK(kept["env"]["HOME"] == "/h");
    CHECK(kept["argv"] == QJsonArray{"--password", "[REDACTED]", "-v"});
    CHECK(kept["metadata_token"] == 100663297);
    CHECK(kept["names"] == QJsonArray{"check_password", "main", "x"});
    CHECK(kept["paths"] == QJsonArray{"/home/x/secret", "/tmp/copy"});
}

TEST_CASE("an analyst's words about tokens and passwords are stored as they were")
{
    for (const char *text :
         {"auth::TokenStore::decrypt", "-[Login setPassword:forUser:]",
          "stack cookie: checked at exit", "password=hard-coded in main",
          "Authorization: Bearer %s", "the bearer token_validation_routine",
          "http://%s:%s@%s/gate.php", "sk-buff-allocation-helper", "Basic blocks_of_the_loop",
          "ld -u std::terminate", "objdump -u main:0x10", "Bearer token_check_v2_handler",
          "usage: --password=%s", "-----BEGIN RSA PRIVATE KEY-----"}) {
        const QJsonObject arguments{{"comment", text},
                                    {"token", "0x06000001"},
                                    {"names", QJsonArray{"check_password", "main"}}};
        CHECK(parseJson(storedFor(toJson(arguments), app::Masking::ByShape).text.toUtf8())
              == arguments);
    }
    CHECK(storedFor(R"({"command":"break auth::TokenStore::decrypt"})")
              .text.contains("break auth::TokenStore::decrypt"));
}

TEST_CASE("what can only be a credential is masked in the arguments of every tool")
{
    const app::Masking masking = GENERATE(app::Masking::ByShape, app::Masking::ByShapeAndName);
    for (const QJsonValue &value : QList<QJsonValue>{
             "curl -u ann:s3cret https://host/", "curl -sSuann:s3cret host",
             "curl host \\\n  -u ann:s3cret", "curl " + QString(500, 'x') + " -u ann:s3cret",
             "wget --user='ann:a s3cret'", QJsonArray{"curl", "-u", "ann:s3cret", "host"},
             "sshpass -p s3cret ssh host", "wget --http-password=s3cret host",
             "Authorization: token s3cret0123", "X-Api-Key: s3cret0123456789abcd",
             "ftp://ann:s3cret@host/", "Authorization: Basic s3cretAA", "Bearer s3cret0123456789",
             "ghp_s3cret0123456789abcdef", "eyJhbGciOiJIUzI1NiJ9.s3cret.sig",
             "-----BEGIN RSA PRIVATE KEY-----\ns3cret" + QString(64, 'A') + "\n-----END"}) {
        const QString stored = storedFor(toJson(QJsonObject{{"a", value}}), masking).text;
        CAPTURE(stored);
        CHECK_FALSE(stored.contains("s3cret"));
        CHECK(stored.contains("[REDACTED]"));
    }
}

TEST_CASE("stored arguments are cut at 64 KiB, between two characters")
{
    const app::StoredArguments stored =
        storedFor(R"({"a":")" + QByteArray("€").repeated(100'000) + "\"}");
    CHECK(stored.isCut);
    CHECK(stored.text.toUtf8().size() == 65535);
    CHECK(stored.text.endsWith("€"));
    CHECK_FALSE(storedFor("{}").isCut);
}

TEST_CASE("a time is a date, a moment or an age")
{
    const QDateTime now = QDateTime::fromString("2026-03-31T12:00:00Z", Qt::ISODate);
    CHECK(JournalFilter::parseTime("90m", now) == now.addSecs(-5400));
    CHECK(JournalFilter::parseTime("2026-03-31T14:00:00+02:00", now) == now);
    CHECK(JournalFilter::parseTime("2026-03-01", now) == QDate(2026, 3, 1).startOfDay());
    CHECK_FALSE(JournalFilter::parseTime("yesterday", now));
}

TEST_CASE_METHOD(JournalFile,
                 "the journal's filters combine, and a search takes its text literally")
{
    add({.caseName = "one",
         .tool = "a",
         .arguments = R"({"p":"C:\\100%"})",
         .targetHash = QString(64, 'a')},
        3);
    add({.caseName = "one",
         .tool = "b",
         .arguments = R"({"p":"it's 1_0"})",
         .targetHash = QString(64, 'b')},
        1);
    add({.kind = "parked", .caseName = "one"});
    add({.caseName = "two",
         .tool = "c",
         .arguments = R"({"p":"100"})",
         .targetHash = QString(64, 'a')});
    CHECK(tools({}) == QStringList{"a", "b", "c"});
    CHECK(tools({.kinds = JournalFilter::Kinds::CallsAndEvents, .caseName = "one"})
          == QStringList{"a", "b", ""});
    CHECK(tools({.limit = 2}) == QStringList{"b", "c"});
    CHECK(tools({.sample = QString(64, 'a')}) == QStringList{"a", "c"});
    CHECK(tools({.caseName = "one", .sample = "aa"}) == QStringList{"a"});
    CHECK(tools({.since = QDateTime::currentDateTime().addDays(-2)}) == QStringList{"b", "c"});
    CHECK(tools({.search = R"(c:\100%)"}) == QStringList{"a"});
    CHECK(tools({.search = "'s 1_0"}) == QStringList{"b"});
    CHECK(tools({.search = "1_0"}) == QStringList{"b"});
    CHECK(tools({.search = "0%"}) == QStringList{"a"});
    CHECK(tools({.search = R"("p":"1)", .since = QDateTime::currentDateTime().addDays(-2)})
          == QStringList{"c"});
    CHECK(tools({.search = "100", .sample = "aa", .limit = 1}) == QStringList{"c"});
    CHECK(tools({.search = "100", .limit = 1}) == QStringList{"c"});
    CHECK(tools({.search = "' OR 1=1 --"}).isEmpty());
}

TEST_CASE_METHOD(JournalFile, "others' text stays text in each export")
{
    const QString hostile = QString("=cmd()|\"x\",\n# ``[a](http://b) <img>") + QChar(0x202E);
    add({.client = hostile,
         .tool = "late",
         .arguments = "{}",
         .target = "/s/" + hostile,
         .targetHash = "aa"});
    add({.tool = "between", .arguments = R"({"a":"`"})"});
    add({.tool = "later", .arguments = "{}", .target = "/s/" + hostile, .targetHash = "aa"});

    const QStringList lines = exported("jsonl").split('\n', Qt::SkipEmptyParts);
    REQUIRE(lines.size() == 3);
    CHECK(parseJson(lines[0].toUtf8())["client"] == hostile);

    const QString table = exported("csv");
    CHECK(table.count('\n') == 4);
    CHECK(table.contains(R"(,"'=cmd()|""x"",\u000a# )"));

    const QString report = exported("md");
    CHECK(report.contains(R"(client ``` =cmd()|"x",\u000a# ``[a](http://b) <img>\u202e ```)"));
    CHECK(report.contains(R"(Arguments: `` {"a":"`"} ``)"));
    CHECK(report.count("\n## ") == 2);
    CHECK(report.indexOf("`later`") < report.indexOf("## No sample open"));
    CHECK(app::exportJournal(reader, {}, folder.filePath("export.txt")).error().isUsageError());
}

TEST_CASE_METHOD(JournalFile, "a search follows a row as it is updated and removed")
{
    const auto journal = app::JournalDatabase::open(file).value();
    JournalEntry call{.time = QDateTime::currentDateTimeUtc(),
                      .kind = JournalEntry::callKind,
                      .caseName = "one",
                      .tool = "tool",
                      .target = "/before"};
    REQUIRE(journal->store({&call}));
    call.target = "/after";
    REQUIRE(journal->store({&call}));
    CHECK(tools({.search = "before"}).isEmpty());
    CHECK(tools({.search = "after"}) == QStringList{"tool"});
    REQUIRE(journal->removeCase("one"));
    CHECK(tools({.search = "after"}).isEmpty());
    CHECK_FALSE(readFile(file).contains("fte"));
}
