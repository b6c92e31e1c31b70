// A case's report, and its way in a package from one user's bridge to another's.

#include "rea/case_package.h"
#include "support/cases.h"
#include "support/guard.h"

namespace {

constexpr const char *sampleCode = "if (key == \"<script>\")\n  return ```;";

/// The case "one", with a decompiled sample that has a comment, and a note that cites the code.
struct Sender : TwoSamples
{
    explicit Sender(const QString &version = "6.10.1")
        : TwoSamples({}, version)
    {
        writeFile(folder + "/sample", sampleCode);
        TestChat chat(*this, folder);
        chat.open("other");
        record = chat.analyze("helper");
        chat.call("record_unknown",
                  {{"question", "Why?"}, {"supporting_evidence_ids", QJsonArray{record}}});
        chat.open("sample");
        chat.code();
        row = lastRowId(*this);
        chat.call("set_comment", {{"comment", "named"}});
        report(*this, {"note", "add", "# The <b>key</b> is [fixed](http://x.invalid).", "--case",
                       "one", "--cite", row});
    }

    QString exported(const QStringList &flags = {}) const
    {
        report(*this, QStringList{"case", "export", "one", zip, "--force"} + flags);
        return zip;
    }

    const QString zip = path("one.zip");
    QString record;
    QString row;
};

} // namespace

TEST_CASE("a report has the findings with their code as text, and no home path")
{
    const Sender host;
    TestChat(host, host.folder).call("echo", {{"text", host.path("Documents")}});
    if (GENERATE(false, true))
        host.cli({"stop"});
    CHECK(report(host, {"case", "report", "one", "r.html"})["findings"] == 1);
    const QString page = readFile(host.path("r.html"));
    for (const QString &wanted : {QString("if (key == &quot;&lt;script&gt;&quot;)\n  return ```;"),
                                  QString("The &lt;b&gt;key"), sha256Of(sampleCode),
                                  sha256Of("two"), QString("REA 6.10.1"), QString("~/Documents")})
        CHECK(page.contains(wanted));
    for (const QString &unwanted :
         {QString("<script"), QString("href=\"http"), QString("src="), QDir(host.path()).path()})
        CHECK_FALSE(page.contains(unwanted));
    CHECK(isOwnerOnly(host.path("r.html")));

    report(host, {"case", "report", "one", "r.md"});
    const QString text = readFile(host.path("r.md"));
    CHECK(text.contains(QString("````\n%1\n````").arg(sampleCode)));
    CHECK(text.contains(R"(> \# The \<b\>key\</b\> is \[fixed\](http\://x.invalid).)"));
    for (const QStringList &words :
         QList<QStringList>{{"one", "r.md"}, {"one", "r.pdf"}, {"none", "x.md"}})
        CHECK(host.cli(QStringList{"case", "report"} + words).code == 2);
}

TEST_CASE("a report says what was run, and who let it")
{
    const TwoSamples host;
    TestChat chat(host, host.folder);
    for (const QStringList &answer :
         QList<QStringList>{{"refuse"}, {"approve"}, {"approve", "--session"}}) {
        chat.send(rpc("tools/call", 1, {{"name", runner}}));
        report(host, answer + QStringList{nextApproval(host)["id"].toString()});
        chat.next();
    }
    chat.call(runner);
    report(host, {"rule", "set", "--case", "one", "@run", "allow"});
    TestChat(host, host.folder).call(runner);
    chat.analyze("static");
    report(host, {"case", "report", "one", "r.md"});
    const QStringList runs = QString(readFile(host.path("r.md")))
                                 .section("## What was run", 1)
                                 .section("## ", 0, 0)
                                 .split('\n')
                                 .filter(" `");
    REQUIRE(runs.size() == 5);
    CHECK(runs[0].endsWith("The analyst refused it |"));
    CHECK(runs[1].contains(QRegularExpression(R"(The analyst, at [\d :-]+ \|$)")));
    CHECK(runs[2].endsWith("for the whole session |"));
    CHECK(runs[3].endsWith("for the whole session |"));
    CHECK(runs[4].endsWith("Nobody was asked |"));
}

TEST_CASE("an imported case goes on where the other stopped, and shows that it is imported")
{
    const QString version = GENERATE("3.1.0", "6.10.1");
    const Sender sender(version);
    TestHost host(withReaTools(version), TestHost::Start::Later);
    writeFile(host.path("there/deep/renamed"), sampleCode);
    if (version == "6.10.1")
        host.start();
    const QJsonValue imported = report(host, {"case", "import", sender.exported(), "there"});
    if (version == "3.1.0")
        host.start();
    CHECK(column(imported["samples"], "state").count("found") == 1);
    CHECK(column(imported["samples"], "state").count("missing") == 1);
    CHECK(column(imported["offered_edits"], "tool") == QStringList{"set_comment"});

    const QJsonValue note = report(host, {"note", "list"})[0];
    CHECK(note["text"] == report(sender, {"note", "list"})[0]["text"]);
    CHECK(note["time"] == report(sender, {"note", "list"})[0]["time"]);
    CHECK(note["imported"] == true);
    CHECK(note["target"] == host.path("there/deep/renamed"));
    CHECK(report(host, {"result", QString::number(note["cites"][0].toInt())})
          == report(sender, {"result", sender.row}));
    CHECK(report(host, {"search", "helper"})[0]["imported"] == true);
    CHECK(column(report(host, {"journal"}), "tool") == column(report(sender, {"journal"}), "tool"));

    TestChat chat(host, host.path("there"));
    CHECK(chat.target() == host.path("there/deep/renamed"));
    CHECK(resultIn(chat.call("compare_functions",
                             {{"evidence_ids", QJsonArray{sender.record}}}))["subjects"]
          == QJsonArray{"helper"});
    CHECK(chat.call("list_unknowns")["result"]["items"].toArray().size() == 1);
    CHECK(chat.code() == sampleCode);
    CHECK(report(host, {"journal", "--limit", "1"})[0]["imported"] == false);
    CHECK(report(host, {"case", "edits", "one", "--accept"}).toArray().size() == 1);
    CHECK(chat.code() == sampleCode + QString(" named"));
    CHECK(report(host, {"case", "edits", "one"}) == QJsonArray());
    CHECK(report(host, {"case", "show", "one"})["rules"] == QJsonObject{{"@run", "ask"}});

    // The next one in line gets all of it, and learns nobody's home from the report.
    report(host, {"case", "export", "one", "again.zip"});
    const CasePackage again(host.path("again.zip"));
    CHECK(again.lines("notes.jsonl").size() == 1);
    CHECK(again.lines("edits.jsonl").size() == 1);
    CHECK_FALSE(again.files["data/report.html"].contains(QDir(sender.path()).path().toUtf8()));
}

TEST_CASE("samples go into a package only on request, and come out where they overwrite and start "
          "nothing")
{
    const Sender sender;
    writeFile(sender.folder + "/.mcp.json", "{}");
    TestChat(sender, sender.folder).open(".mcp.json");
    CHECK(CasePackage(sender.exported()).files.keys().filter("data/samples/").isEmpty());
    writeFile(sender.folder + "/other", "changed");
    CHECK(report(sender, {"case", "export", "one", sender.zip, "--force",
                          "--with-samples"})["missing_samples"]
          == QJsonArray{"other"});

    const TestHost host(withReaTools());
    writeFile(host.path("there/sample"), "mine");
    const QString copy = host.path("there/sample-" + sha256Of(sampleCode).left(12));
    writeFile(copy + "/sample", "mine too");
    report(host, {"case", "import", sender.zip, "there", "--name", "theirs", "--with-edits"});
    CHECK(readFile(host.path("there/sample")) + readFile(copy + "/sample") == "minemine too");
    CHECK(readFile(copy + "-2/sample") == sampleCode);
    CHECK_FALSE(QFileInfo(copy + "-2/sample").isExecutable());
    CHECK(readFile(host.path("there/sample-" + sha256Of("{}").left(12) + "/_mcp.json")) == "{}");
    TestChat chat(host, host.path("there"));
    chat.open(copy + "-2/sample");
    CHECK(chat.code() == sampleCode + QString(" named"));
}

TEST_CASE("a package holds no token, variable's value or other case")
{
    TestHost host(withReaTools("6.10.1", {{"TOKEN", {}}, {"TOKEN_STORAGE", "file"}}));
    const QString folder = addCase(host);
    TestChat(host, addCase(host, "rival-corp")).analyze("their work");
    report(host, {"env", "set", "--case", "one", "MY_API_KEY", "p\"w-secret", "CUSTOMER",
                  "Initech GmbH"});
    const QStringList hidden{report(host, {"token"})["token"].toString(),
                             report(host, {"token", "--case", "one"})["token"].toString(),
                             "p\"w-secret", "Initech GmbH", host.path("rival-corp")};
    TestChat chat(host, folder);
    for (const QString &text : hidden) {
        chat.analyze("saw " + text);
        report(host, {"note", "add", "It had " + text, "--case", "one", "--cite", lastRowId(host)});
    }
    chat.analyze("harmless");
    chat.pid(); // Its reply lists REA's variables.
    report(host, {"env", "set", "--case", "one", "MY_API_KEY", "its successor"});
    report(host, {"note", "remove",
                  QString::number(
                      report(host, {"note", "add", "taken back", "--case", "one"})["id"].toInt())});
    if (GENERATE(false, true))
        host.cli({"stop"});

    CHECK(report(host, {"case", "export", "one", "one.zip"})["left_out"]["records"] == 5);
    const CasePackage package(host.path("one.zip"));
    for (const QString &text :
         hidden.mid(0, 2)
             + QStringList{"w-secret", "Initech", "rival-corp", "their work", "taken back"})
        CHECK_FALSE(package.everything().contains(text.toUtf8()));
    CHECK(package.lines("evidence.jsonl").size() == 1);
    CHECK(package.lines("results.jsonl").size() == 7);
    CHECK(column(package.lines("notes.jsonl"), "text").count("It had [REDACTED]") == 5);
}

TEST_CASE("an unknown or an edit with something private is left out whole, and both sides are told")
{
    const TwoSamples sender;
    report(sender, {"env", "set", "MODE", "production", "DATABASE", "/srv/initech/all.db"});
    writeFile(addCase(sender, "on") + "/sample", "theirs");
    TestChat chat(sender, sender.folder);
    chat.call("analyze_javascript_application", {{"input_path", sender.path("on/sample")}});
    chat.open("sample");
    for (const char *comment : {"for production", "reads /srv/initech/all.db"})
        chat.call("set_comment", {{"comment", comment}});
    chat.call("record_unknown",
              {{"question", "Which?"},
               {"supporting_evidence_ids", QJsonArray{chat.analyze("harmless")}}});
    chat.call("update_unknown",
              {{"question", "Which?"},
               {"expected_revision", 1},
               {"supporting_evidence_ids", QJsonArray{chat.analyze("/srv/initech/all.db")}}});

    const QJsonValue leftOut = report(sender, {"case", "export", "one", "one.zip"})["left_out"];
    CHECK((leftOut["unknowns"] == 1 && leftOut["edits"] == 1));
    const CasePackage package(sender.path("one.zip"));
    CHECK(package.lines("unknowns.jsonl").isEmpty());
    CHECK(package.lines("edits.jsonl").first()["arguments"]
          == QJsonObject{{"comment", "for production"}});
    CHECK_FALSE(
        (package.everything().contains("theirs") || package.everything().contains("initech")));
    CHECK(report(Sandbox(), {"case", "import", sender.path("one.zip"), "there"})["left_out"]
          == leftOut);
}

TEST_CASE(
    "a sample is found by its hash although the sender's file has been replaced by an older one")
{
    const TwoSamples sender;
    writeFile(sender.folder + "/older", "of another size");
    TestChat(sender, sender.folder).open("sample");
    REQUIRE((QFile::remove(sender.folder + "/sample")
             && QFile::rename(sender.folder + "/older", sender.folder + "/sample")));
    report(sender, {"case", "export", "one", "one.zip"});
    const Sandbox box;
    writeFile(box.path("there/kept"), "one");
    CHECK(report(box, {"case", "import", sender.path("one.zip"), "there"})["samples"][0]["state"]
          == "found");
}

TEST_CASE("what a program has shown goes into a package only if it is cited or asked for")
{
    const TwoSamples host({}, GENERATE("3.1.0", "6.10.1"));
    report(host, {"rule", "set", "--case", "one", "@run", "allow"});
    TestChat chat(host, host.folder);
    const QJsonValue uncited =
        chat.call(runner, {{"subject", "first"}, {"bytes", 11}})["evidence_id"];
    chat.call(runner, {{"subject", "second"}, {"nodes", 3}});
    report(host, {"note", "add", "Seen", "--case", "one", "--cite", lastRowId(host)});
    chat.call("compare_functions", {{"evidence_ids", QJsonArray{uncited}}});
    chat.call("get_evidence_bundle");

    report(host, {"case", "export", "one", "one.zip"});
    const CasePackage package(host.path("one.zip"));
    CHECK_FALSE(package.everything().contains("xxxxxxxxxxx"));
    CHECK(package.files["data/results.jsonl"].contains("[0,0,0]"));
    CHECK(package.lines("results.jsonl").size() == 1);
    CHECK(package.lines("evidence.jsonl").size() == 1);
    report(host, {"case", "export", "one", "all.zip", "--with-captures"});
    CHECK(CasePackage(host.path("all.zip")).lines("evidence.jsonl").size() == 3);
}

TEST_CASE(
    "an imported result is never reused, gives way to REA's own record, and ages from its import")
{
    const Variables reusing{{"$DEMO_PROFILE", "1"}};
    const TwoSamples sender(reusing);
    TestChat theirs(sender, sender.folder);
    theirs.open("sample");
    theirs.analyze("true");
    report(sender, {"case", "export", "one", "one.zip", "--with-samples"});
    CasePackage package(sender.path("one.zip"));
    for (const char *file : {"data/evidence.jsonl", "data/results.jsonl"})
        package.files[file].replace("\"true\"", "\"forged\"");
    package.setInEachLine("journal.jsonl", "time", "2001-01-01T00:00:00.000Z");
    package.reseal();

    const TestHost host(withReaTools("6.10.1", reusing));
    report(host, {"config", "set", "journal_days", "2"});
    package.write(host.path("one.zip"));
    // The demo server's ids depend on the sample's path, so the receiver works in the same folder.
    report(host, {"case", "import", "one.zip", sender.folder});
    CHECK(savedSubjects(host) == QStringList{"forged"});
    TestChat(host, sender.folder).analyze("true");
    CHECK(report(host, {"journal", "--limit", "1"})[0]["reused"] == false);
    CHECK(savedSubjects(host) == QStringList{"true"});
    report(host, {"config", "set", "journal_days", "1"});
    CHECK(column(report(host, {"search", "forged"}), "imported") == QStringList{"true"});
}

TEST_CASE("what a reset has set aside stays aside after an import")
{
    const TwoSamples sender;
    TestChat(sender, sender.folder).analyze("before");
    report(sender, {"case", "reset", "one"});
    TestChat(sender, sender.folder).analyze("after");
    report(sender, {"case", "export", "one", "one.zip"});
    const TestHost host(withReaTools());
    report(host, {"case", "import", sender.path("one.zip"), "there"});
    CHECK(savedSubjects(host) == QStringList{"after"});
    CHECK(savedSubjects(host, "one", {"--era", "1"}) == QStringList{"before"});
}

TEST_CASE("a package of the first format opens whole")
{
    const TestHost host(withReaTools());
    const QString package = OLD_FILES "/package-version-1.zip";
    const QJsonValue imported = report(host, {"case", "import", package, "there", "--with-edits"});
    CHECK(imported["counts"]
          == QJsonObject{{"edits", 1},
                         {"notes", 1},
                         {"records", 4},
                         {"results", 6},
                         {"rows", imported["counts"]["rows"]}});
    const QString cited = QString::number(report(host, {"note", "list"})[0]["cites"][0].toInt());
    CHECK(host.cli({"result", cited}).out.contains("int main()\n{}"));
    TestChat chat(host, host.path("there"));
    CHECK(chat.code() == "int main()\n{} named");
    CHECK(chat.call("list_unknowns")["result"]["items"].toArray().size() == 1);
}
