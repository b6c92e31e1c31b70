// With `cases_folder`, each folder below it becomes a case when a chat first works there.

#include "support/cases.h"

#include <QDir>

namespace {

struct Engagements : TestHost
{
    Engagements()
        : TestHost(withReaTools())
    {
        writeFile(acme + "/bin/sample", "one");
        writeFile(path("jobs/beta/sample"), "two");
        report(*this, {"config", "set", "cases_folder", path("jobs")});
    }

    QStringList cases() const { return column(report(*this, {"case", "list"}), "name"); }
    QStringList toolsIn(const QString &name) const
    {
        return column(report(*this, {"journal", "--case", name}), "tool");
    }

    const QString acme = path("jobs/Äcme & Co.");
};

} // namespace

TEST_CASE_METHOD(Engagements,
                 "a folder becomes a case at a chat's first call, which is then the case's")
{
    TestChat chat(*this, acme + "/bin", GENERATE(QStringList(), QStringList{"--lazy"}));
    TestChat other(*this, acme, {"--lazy"});
    chat.ask(rpc("tools/list", 1));
    CHECK(cases().isEmpty());

    other.send(toolCall("whoami", 5));
    chat.open("sample");
    CHECK(chat.code() == "one");
    CHECK(chat.heard.contains("notifications/tools/list_changed"));
    CHECK(cases() == QStringList{"Acme-Co"});
    CHECK(report(*this, {"case", "show", "Acme-Co"})["folder"] == acme);
    CHECK(eventually([this] { return toolsIn("Acme-Co").size() == 3; }));
    CHECK(logged({{"msg", "case made"}})["case"] == "Acme-Co");
}

TEST_CASE_METHOD(Engagements, "a chat program goes into the case of each sample that it opens")
{
    TestChat chat(*this, {}, {"--lazy"});
    CHECK(chat.refusal("open_binary", {{"path", "jobs/beta/sample"}})
              .contains("full path: " + path("jobs/beta/sample")));
    chat.open(path("jobs/beta/sample"));
    CHECK(chat.code() == "two");
    chat.open(acme + "/bin/sample");
    restart();
    CHECK(chat.code() == "one");
    CHECK(toolsIn("beta").size() == 2);
    CHECK(toolsIn("Acme-Co").size() == 2);

    // The next day's chat has begun in no case, and is told that it has left that REA behind.
    TestChat next(*this, {}, {"--lazy"});
    CHECK(next.target().isEmpty());
    CHECK(next.refusal("open_binary", {{"path", path("jobs/beta/sample")}})
              .contains("moved into the case beta"));
    next.open(path("jobs/beta/sample"));
    CHECK(toolsIn("beta").size() == 3);
    CHECK(cases().size() == 2);
}

TEST_CASE_METHOD(Engagements,
                 "a sample that is analysed without being opened leads into its case too")
{
    TestChat chat(*this, {}, {"--lazy"});
    chat.call("whoami", {{"input_path", acme + "/bin"}});
    CHECK(toolsIn("Acme-Co") == QStringList{"whoami"});

    // A call that is sent right behind the one that moves the chat goes along.
    chat.send(toolCall("whoami", 1, {{"input_path", path("jobs/beta")}}));
    chat.send(toolCall("whoami", 2));
    for (int replies = 0; replies < 2;) {
        const QJsonValue message = chat.next();
        REQUIRE(message["error"].isUndefined());
        replies += message["result"].isObject() ? 1 : 0;
    }
    CHECK(toolsIn("beta").size() == 2);
    CHECK(toolsIn("Acme-Co") == QStringList{"whoami"});

    chat.open(path("jobs/beta/sample"));
    for (const QString &file : {path("jobs/beta"), path("jobs"), QString("../Äcme & Co.")})
        chat.call("whoami", {{"input_path", file}});
    CHECK(chat.code() == "two");
    CHECK(toolsIn("Acme-Co") == QStringList{"whoami"});
}

TEST_CASE_METHOD(Engagements, "a sample doesn't lead a chat out from under the global rules")
{
    report(*this, {"case", "add", "beta", path("jobs/beta")});
    report(*this, {"rule", "set", "whoami", "deny"});
    report(*this, {"rule", "set", "whoami", "allow", "--case", "beta"});
    TestChat chat(*this, {}, {"--lazy"});
    CHECK(
        chat.refusal("open_binary", {{"path", path("jobs/beta/sample")}}).contains("guarded less"));
    CHECK(sessionOf(*this)["case"].isNull());
}

TEST_CASE_METHOD(Engagements, "a script's call makes the case of its folder")
{
    const CommandResult called =
        run("/bin/sh",
            {"-c", R"(cd jobs/beta && "$0" call procedure_pseudo_code --sample sample --json)",
             BRIDGE_PROGRAM});
    CAPTURE(called.out, called.err);
    CHECK(called.out.contains("two"));
    CHECK(toolsIn("beta").contains("procedure_pseudo_code"));
}

TEST_CASE_METHOD(Engagements, "a call whose case can't be made isn't run in no case instead")
{
    report(*this, {"config", "set", "cases_folder", path()});
    report(*this, {"case", "add", "beta", path("jobs/beta")});
    report(*this, {"case", "use", "beta"});
    writeFile(path("bridge/sample"), "three");
    CHECK(TestChat(*this, path("bridge"), {"--lazy"}).refusal().contains("can't be made a case"));
    TestChat program(*this, {});
    CHECK(program.refusal("open_binary", {{"path", path("bridge/sample")}})
              .contains("can't be made a case"));
    program.open("sample");
    CHECK(program.code() == "two");
}

TEST_CASE_METHOD(Engagements, "a removed case isn't made again until the next call there")
{
    TestChat chat(*this, path("jobs/beta"));
    chat.open("sample");
    report(*this, {"case", "remove", "beta"});
    chat.ask(rpc("tools/list", 1));
    CHECK(cases().isEmpty());
}
