// Samples take turns when there are fewer slots than samples.

#include "support/cases.h"

namespace {

struct FewSlots : TwoSamples
{
    explicit FewSlots(const char *limit = "1")
        : TwoSamples({{"MAX_SESSIONS", limit}})
    {
        writeFile(folder + "/third", "three");
        // The first handshake needs a REA, and fills the cache for the others.
        TestChat(*this, folder).pid();
    }
};

} // namespace

TEST_CASE("room is made by the least recently used parked REA, and then by an idle one")
{
    FewSlots host("3");
    TestChat idle(host, host.folder);
    idle.open("third");
    const qint64 idlePid = idle.pid();
    TestChat chat(host, host.folder);
    QList<qint64> pids;
    for (const char *name : {"sample", "other"}) {
        chat.open(name);
        pids << chat.pid();
    }
    chat.call("close_binary");
    chat.pid();
    CHECK_FALSE(isAlive(pids[0]));
    CHECK(isAlive(pids[1]));
    CHECK(idle.pid() == idlePid);
}

TEST_CASE("a REA that was started only for a mistyped path makes room before an older one")
{
    FewSlots host("3");
    TestChat chat(host, host.folder);
    chat.open("sample");
    const qint64 oldest = chat.pid();
    chat.open("other");
    chat.call("open_binary", {{"path", "smaple"}});
    addCase(host, "two");
    report(host, {"call", "whoami", "--case", "two"});
    CHECK(isAlive(oldest));
}

TEST_CASE_METHOD(FewSlots, "chats whose REA has made room get it back unseen, edits included")
{
    TestChat first(*this, folder);
    TestChat second(*this, folder);
    first.open("sample");
    first.call("set_comment", {{"comment", "mine"}});
    second.open("other");
    CHECK(first.code() == "one mine");
    CHECK(second.code() == "two");
    CHECK((first.heard + second.heard).isEmpty());
}

TEST_CASE_METHOD(FewSlots, "a call waits for a REA that is working, and can be cancelled meanwhile")
{
    TestChat working(*this, folder);
    TestChat waiting(*this, folder);
    working.open("sample");
    working.begin("procedure_pseudo_code", 1, path("go"));
    waiting.send(toolCall("open_binary", 1, {{"path", "third"}}));
    waiting.send(rpc("notifications/cancelled", QJsonValue::Undefined, {{"requestId", 1}}));
    waiting.send(toolCall("open_binary", 2, {{"path", "other"}}));
    CHECK(waiting.ask(rpc("ping", 3))["id"] == 3);
    REQUIRE(eventually(
        [this] { return column(report(*this, {"journal"}), "outcome").count("running") == 2; }));
    writeFile(path("go"), {});
    CHECK(resultIn(working.next()["result"]["structuredContent"])["code"] == "one");
    CHECK(waiting.next()["id"] == 2);
    CHECK(waiting.code() == "two");
    CHECK(started() == 2);
}

TEST_CASE_METHOD(
    FewSlots,
    "a REA that is kept alive, or runs a program, is spared, and the call fails with the remedy")
{
    report(*this, {"rule", "unset", "--case", "one", "@run"});
    TestChat holder(*this, folder);
    TestChat chat(*this, folder);
    holder.open("sample");
    const QString id = sessionOf(*this)["id"].toString();
    const bool isKept = GENERATE(true, false);
    const QJsonValue session = isKept ? report(*this, {"keep", id})
                                      : holder.call("start_gdb_session")["result"]["session_id"];
    CHECK(chat.refusal("open_binary", {{"path", "other"}}).contains("raise max_sessions"));
    CHECK(chat.code() == "one");

    if (isKept)
        report(*this, {"keep", id, "--off"});
    else
        holder.call("close_gdb_session", {{"session_id", session}});
    chat.open("other");
    CHECK(chat.code() == "two");
}

TEST_CASE_METHOD(FewSlots, "a REA that holds a grant is spared while its chat lasts")
{
    report(*this, {"rule", "set", "--case", "one", "@run", "allow"});
    TestChat chat(*this, folder);
    chat.send(toolCall("capture_process_scenario", 1, {{"asks", true}}));
    const QString action = GENERATE("accept", "decline");
    chat.send(toJson(QJsonObject{{"jsonrpc", "2.0"},
                                 {"id", chat.next()["id"]},
                                 {"result", QJsonObject{{"action", action}}}}));
    REQUIRE(chat.next()["id"] == 1);
    CHECK(chat.refusal().contains("no room") == (action == "accept"));
}

TEST_CASE_METHOD(FewSlots, "a call that the user refuses costs no sample its REA")
{
    TestChat chat(*this, folder);
    chat.open("sample");
    const qint64 pid = chat.pid();
    chat.send(toolCall("capture_process_scenario", 1));
    REQUIRE(eventually([this] { return !report(*this, {"approvals"}).toArray().isEmpty(); }));
    report(*this, {"refuse", report(*this, {"approvals"})[0]["id"].toString()});
    CHECK(chat.next()["result"]["isError"] == true);
    CHECK(chat.pid() == pid);
}

TEST_CASE_METHOD(FewSlots, "a call that a pause holds keeps no other chat from its REA")
{
    TestChat paused(*this, folder);
    paused.open("sample");
    const QString id = sessionOf(*this)["id"].toString();
    report(*this, {"pause", id});
    paused.send(toolCall("procedure_pseudo_code", 1));
    TestChat chat(*this, folder);
    chat.open("other");
    CHECK(chat.code() == "two");
    report(*this, {"resume", id});
    CHECK(resultIn(paused.next()["result"]["structuredContent"])["code"] == "one");
}

TEST_CASE_METHOD(TwoSamples, "with no parking, a REA stops when its last chat moves on")
{
    report(*this, {"case", "set", "one", "park_seconds", "0"});
    TestChat chat(*this, folder);
    chat.open("sample");
    chat.open("other");
    CHECK(statesBecome(*this, {"idle"}));
    CHECK(chat.code() == "two");
}

TEST_CASE_METHOD(TwoSamples, "the memory limit stops the one REA that is over it, and ends no chat")
{
    report(*this, {"case", "set", "one", "memory_limit_mib", "600"});
    TestChat calm(*this, folder);
    TestChat greedy(*this, folder);
    calm.open("other");
    greedy.open("sample");
    const qint64 calmPid = calm.pid();
    const qint64 pid = greedy.pid();
    greedy.ask(toolCall("hoard", 1, {{"mib", 700}}));
    CHECK(eventually([pid] { return !isAlive(pid); }));
    CHECK(greedy.code() == "one");
    CHECK(calm.pid() == calmPid);
}
