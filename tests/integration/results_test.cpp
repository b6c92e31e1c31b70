#include "support/guard.h"
#include "support/journal.h"

#include <QLocalServer>
#include <QLocalSocket>

namespace {

QStringList idsFound(const Sandbox &box, const QString &text, const QStringList &flags = {})
{
    return column(report(box, QStringList{"search", text} + flags), "id");
}

} // namespace

TEST_CASE("a reply is found by its text and read as code, with a host and with none")
{
    TwoSamples host({}, GENERATE("3.1.0", "6.10.1"));
    const QByteArray code = "if (strcmp(key, \"Schlüssel-7\") < 0)\n\treturn \x1b[2J;\n";
    writeFile(host.folder + "/sample", code);
    TestChat chat(host, host.folder);
    chat.open("sample");
    const QJsonValue reply = chat.ask(toolCall("procedure_pseudo_code", 1));
    const QString id = lastRowId(host);
    for (int round = 0; round < 2; ++round) {
        const QJsonValue hits = report(host, {"search", "KEY, \"Schlüssel"});
        CHECK(column(hits, "id") == QStringList{id});
        CHECK(hits[0]["kind"] == "result");
        CHECK(hits[0]["case"] == "one");
        CHECK(hits[0]["tool"] == "procedure_pseudo_code");
        CHECK(hits[0]["target_sha256"] == sha256Of(code));
        CHECK(hits[0]["excerpt"].toString().startsWith(
            "if (strcmp(key, \"Schlüssel-7\") < 0) return"));
        CHECK(host.cli({"result", id})
                  .out.contains("\nif (strcmp(key, \"Schlüssel-7\") < 0)\n\treturn \\u001b[2J;\n"));
        CHECK(report(host, {"result", id}) == reply["result"]);
        CHECK(idsFound(host, R"(key, \"Schl)").isEmpty());
        host.cli({"stop"});
    }
    CHECK(host.cli({"result", "999"}).err.contains("There is no result 999"));
    for (const QStringList &words : QList<QStringList>{{"result", "x"},
                                                       {"search", ""},
                                                       {"search", "a", "--case", "none"},
                                                       {"search", "a", "--limit", "0"},
                                                       {"search", "a", "--sample", "z"}})
        CHECK(host.cli(words).code == 2);
}

TEST_CASE("a search gives each row once, the newest first, and keeps to its case and sample")
{
    const TwoSamples host;
    TestChat chat(host, host.folder);
    QStringList ids;
    for (const char *sample : {"sample", "sample", "other"}) {
        chat.open(sample);
        chat.analyze("needle");
        ids.prepend(lastRowId(host));
    }
    TestChat(host, addCase(host, "two")).analyze("needle");
    ids.prepend(lastRowId(host));
    CHECK(idsFound(host, "needle") == ids);
    CHECK(idsFound(host, "dl") == ids);
    CHECK(idsFound(host, "needle", {"--limit", "2"}) == ids.mid(0, 2));
    CHECK(idsFound(host, "needle", {"--case", "one"}) == ids.mid(1));
    CHECK(idsFound(host, "needle", {"--sample", sha256Of("two").left(8)}) == ids.mid(1, 1));
    // The first sample was opened and analysed twice, with equal replies.
    CHECK(runOnJournal(host, "SELECT (SELECT count(*) FROM attachments) - count(*) FROM results")
          == 2);
}

TEST_CASE("a row is filed under its Evidence's subject, else the file that it names, else the "
          "current sample")
{
    const TwoSamples host({}, GENERATE("3.1.0", "6.10.1"));
    writeFile(host.folder + "/app.js", "only in the record");
    writeFile(host.path("outside"), "secret");
    TestChat chat(host, host.folder);
    chat.open("sample");
    const auto analyzeScript = [&chat](const QString &path, bool fails = false) {
        chat.call("analyze_javascript_application", {{"input_path", path}, {"fails", fails}});
    };
    analyzeScript("app.js");
    analyzeScript("app.js", true);
    analyzeScript(host.path("outside"), true);
    analyzeScript("missing");
    chat.call("echo", {{"path", "inside/the/sample"}});
    chat.call("export_evidence_bundle", {{"path", host.folder + "/other"}});
    const QJsonValue rows = report(host, {"journal"});
    const QString one = sha256Of("one");
    const QString script = sha256Of("only in the record");
    CHECK(column(rows, "target_sha256") == QStringList{one, script, script, "", "", one, one});
    CHECK(rows[1]["target"] == host.folder + "/app.js");
    CHECK(rows[3]["target"] == host.path("outside"));

    // REA 3's reply lacks this text, and its record comes a moment later.
    const QString first = column(rows, "id")[1];
    CHECK(eventually([&] { return idsFound(host, "only in the") == QStringList{first}; }));
    CHECK(host.cli({"result", first}).out.contains("source: only in the record"));
    analyzeScript("app.js");
    CHECK(idsFound(host, "only in the") == QStringList{lastRowId(host), first});
}

TEST_CASE("a record that no reply names gets a row of its own, and no other record does")
{
    const TwoSamples host({}, GENERATE("3.1.0", "6.10.1"));
    TestChat chat(host, host.folder);
    chat.open("other");
    TestChat slow(host, host.folder);
    slow.begin("analyze_function", 1, host.path("go"));
    for (int count = 0; count < 100; ++count)
        chat.analyze(QString::number(count));
    chat.analyze("summarised", {{"summary", true}, {"bytes", 40}});
    QJsonValue hits;
    REQUIRE(eventually([&] {
        return (hits = report(host, {"search", "xxxxxxxx"}))[0].isObject();
    }));
    CHECK(column(hits, "tool") == QStringList{"analyze_function"});
    CHECK(hits[0]["target_sha256"] == sha256Of("two"));
    CHECK(report(host, {"result",
                        column(hits, "id")[0]})["structuredContent"]["normalized_result"]["subject"]
          == "summarised");
    CHECK(column(report(host, {"journal", "--events"}), "kind").count("evidence") == 1);
    writeFile(host.path("go"), {});
}

TEST_CASE("no reply is kept outside a case, or where the user has turned that off")
{
    const TestHost host(withReaTools());
    TestChat(host, {}).analyze("needle");
    TestChat(host, addCase(host, "one", {{"results", "false"}})).analyze("needle");
    const QString id = lastRowId(host);
    TestChat(host, addCase(host, "two", {{"journal", "false"}})).analyze("needle");
    CHECK(idsFound(host, "needle").isEmpty());
    CHECK(runOnJournal(host, "SELECT count(*) FROM results") == 0);
    CHECK(host.cli({"result", id}).err.contains("(analyze_function, done) has no result"));
    CHECK(host.cli({"note", "add", "x", "--case", "two"}).err.contains("turned off"));
}

TEST_CASE("what was done with no journal gets no row later, unless it is done again")
{
    TwoSamples host({}, "3.1.0");
    writeFile(host.folder + "/app.js", "only in the record");
    const auto analyzeScript = [&host] {
        TestChat(host, host.folder)
            .call("analyze_javascript_application", {{"input_path", "app.js"}});
        host.restart();
    };
    const QString key = GENERATE("journal", "results");
    report(host, {"case", "set", "one", key, "false"});
    analyzeScript();
    report(host, {"case", "unset", "one", key});
    CHECK(idsFound(host, "only in the").isEmpty());
    analyzeScript();
    CHECK(idsFound(host, "only in the") == QStringList{lastRowId(host)});
}

TEST_CASE("a huge file that a call names holds up neither a search nor a stop")
{
    TwoSamples host;
    writeFile(host.folder + "/huge", {});
    REQUIRE(QFile::resize(host.folder + "/huge", 1LL << 40)); // It takes no room on the disk.
    TestChat(host, host.folder).call("echo", {{"path", "huge"}, {"text", "needle"}});
    CHECK(column(report(host, {"search", "needle"}), "target")
          == QStringList{host.folder + "/huge"});
    CHECK(host.cli({"stop"}).code == 0);
    CHECK(host.exitCode() == 0);
}

TEST_CASE("a reply of 30 MB is kept whole, and is found")
{
    const TwoSamples host;
    TestChat chat(host, host.folder);
    chat.call("big", {{"size", 30'000'000}});
    const QStringList found = idsFound(host, "xxxx");
    REQUIRE(found.size() == 1);
    CHECK(host.cli({"result", found[0]}).out.count('x') >= 30'000'000);
    CHECK(QFileInfo(journalOf(host)).size() < 3'000'000);
}

TEST_CASE("notes are added, found, edited and removed, and the journal keeps what they said")
{
    TwoSamples host;
    TestChat chat(host, host.folder);
    chat.open("other");
    const QString row = lastRowId(host);
    TestChat(host, addCase(host, "two")).analyze("elsewhere");
    const QString foreign = lastRowId(host);
    if (GENERATE(false, true))
        host.cli({"stop"});

    const QString text = "The password: is \"ghp_0123456789abcdefghij\".\nSecond line";
    const QJsonValue note =
        report(host, {"note", "add", text, "--case", "one", "--cite", row, "--cite", row});
    const QString id = QString::number(note["id"].toInt());
    CHECK(note["text"] == text);
    CHECK(note["author"] == "user");
    CHECK(note["target_sha256"] == sha256Of("two"));
    CHECK(note["cites"] == QJsonArray{row.toInt()});
    CHECK(report(host, {"note", "list", "--case", "one"}) == QJsonArray{note});
    CHECK(report(host, {"note", "list", "--case", "two"}) == QJsonArray());
    CHECK(host.cli({"note", "list"}).out.contains("on other, cites " + row + "\n    The password"));
    CHECK(column(report(host, {"search", "is \"ghp_"}), "kind") == QStringList{"note"});

    for (const QStringList &words : QList<QStringList>{{"x", "--case", "one", "--cite", foreign},
                                                       {"x", "--case", "one", "--cite", id},
                                                       {"x", "--case", "one", "--sample", "ffff"},
                                                       {" ", "--case", "one"},
                                                       {"x", "--case", "none"},
                                                       {"x"}})
        CHECK(host.cli(QStringList{"note", "add"} + words).code == 2);
    CHECK(host.cli({"note", "edit", row, "x"}).err.contains("There is no note"));

    CHECK(report(host, {"note", "edit", id, "Corrected"})["cites"] == note["cites"]);
    CHECK(idsFound(host, "Second line").isEmpty());
    CHECK(idsFound(host, "corrected") == QStringList{id});
    report(host, {"note", "remove", id});
    CHECK(report(host, {"note", "list"}) == QJsonArray());
    CHECK(idsFound(host, "corrected").isEmpty());
    CHECK(column(report(host, {"journal", "--events", "--search", "said:"}), "detail")
          == QStringList{"Note " + id + ", by user, said: " + text,
                         "Note " + id + ", by user, said: Corrected"});
    CHECK(report(host, {"note", "add", "x", "--case", "one", "--sample",
                        sha256Of("two").left(6)})["target_sha256"]
          == sha256Of("two"));
}

TEST_CASE("age prunes results but no note or cited row, a reset keeps them, and a purge takes all")
{
    TwoSamples host;
    QStringList ids;
    for (const char *subject : {"needle cited", "needle idle"}) {
        TestChat(host, host.folder).analyze(subject);
        ids.prepend(lastRowId(host));
    }
    ids.prepend(QString::number(
        report(host, {"note", "add", "needle note", "--case", "one", "--cite", ids.last()})["id"]
            .toInt()));
    report(host, {"case", "reset", "one"});
    CHECK(idsFound(host, "needle") == ids);

    runOnJournal(host, "UPDATE entries SET time = time - 3 * 86400000");
    report(host, {"config", "set", "journal_days", "2"});
    ids.removeAt(1);
    CHECK(idsFound(host, "needle") == ids);
    CHECK(runOnJournal(host, "SELECT count(*) FROM results") == 2);

    report(host, {"case", "remove", "one"});
    const QString aside =
        report(host, {"case", "add", "one", host.folder})["set_aside_as"].toString();
    CHECK(idsFound(host, "needle", {"--case", "one"}).isEmpty());
    CHECK(idsFound(host, "needle", {"--case", aside}) == ids);
    report(host, {"case", "remove", "one"});
    report(host, {"case", "add", aside, host.folder});
    CHECK(idsFound(host, "needle") == ids);
    report(host, {"case", "remove", aside, "--purge"});
    CHECK(runOnJournal(host, "SELECT (SELECT count(*) FROM citations) + count(*) FROM results")
          == 0);
    CHECK_FALSE(readFile(journalOf(host)).contains("needle"));
}

TEST_CASE("Health says when the journal is large, and pruning gives its room back")
{
    TwoSamples host;
    TestChat chat(host, host.folder);
    chat.call("echo");
    report(host, {"journal"});
    runOnJournal(host, "UPDATE results SET body = zeroblob(20000000)");
    runOnJournal(host, "UPDATE entries SET time = 0");
    // SQLite goes by the size in the file's header, and this takes no room on the disk.
    REQUIRE(QFile::resize(journalOf(host), 1LL << 30));
    report(host, {"journal"});
    const auto isMentioned = [&host] {
        return host.cli({"doctor"}).out.contains("more than 1 GiB");
    };
    CHECK(eventually(isMentioned));
    CHECK(host.cli({"doctor"}).out.contains("set journal_days"));
    report(host, {"config", "set", "journal_days", "1"});
    CHECK(eventually(
        [&] { return QFileInfo(journalOf(host)).size() < 1'000'000 && !isMentioned(); }));
}

TEST_CASE("a journal of the first format opens whole, and its case's Evidence can be searched")
{
    TestHost host(withReaTools("3.1.0"), TestHost::Start::Later);
    const QString folder = addCase(host);
    QJsonArray rows = plantFirstJournal(host);
    for (QJsonValueRef row : rows) {
        QJsonObject fields = row.toObject();
        fields["reused"] = false;
        fields["imported"] = false;
        row = fields;
    }
    if (GENERATE(false, true))
        host.start();
    const QString analysis = column(rows, "id")[1];
    CHECK(idsFound(host, "first") == QStringList{analysis});
    CHECK(report(host, {"result", analysis})["structuredContent"]["evidence_id"]
          == rows.at(1)["evidence_id"]);
    CHECK(report(host, {"journal", "--events"}) == rows);
    CHECK(column(report(host, {"journal", "--search", "\"quoted\""}), "tool")
          == QStringList{"echo"});
    CHECK(runOnJournal(host, "PRAGMA user_version") == 3);
}

TEST_CASE("Evidence that was saved with no journal becomes searchable, once")
{
    TestHost host(withReaTools("3.1.0"), TestHost::Start::Later);
    addCase(host);
    plantFirstFormat(host);
    const QStringList found = idsFound(host, "side by side");
    CHECK(found.size() == 1);
    host.start();
    CHECK(idsFound(host, "side by side") == found);
}

TEST_CASE(
    "a command doesn't migrate the journal under an older host, which would lose its next rows")
{
    const Sandbox box;
    addCase(box);
    plantFirstJournal(box);
    REQUIRE(QDir().mkpath(box.path("bridge/run")));
    QLocalServer oldHost;
    REQUIRE(oldHost.listen(box.path("bridge/run/host.sock")));
    QObject::connect(&oldHost, &QLocalServer::newConnection, [&] {
        QLocalSocket *link = oldHost.nextPendingConnection();
        QObject::connect(link, &QLocalSocket::readyRead,
                         [link] { link->write("{\"v\":1,\"result\":{}}\n"); });
    });
    for (const QStringList &words :
         QList<QStringList>{{"journal"}, {"search", "first"}, {"result", "1"}})
        CHECK(box.cli(words).err.contains("rea-bridge stop"));
    CHECK(runOnJournal(box, "PRAGMA user_version") == 1);
}
