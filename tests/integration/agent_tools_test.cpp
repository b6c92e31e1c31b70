#include "support/guard.h"

namespace {

const QStringList agentToolNames{"case_overview", "case_search", "case_result", "case_note",
                                 "case_query"};

QStringList toolsListedTo(StdioClient &client, const QByteArray &request = rpc("tools/list", 1))
{
    return column(client.ask(request)["result"]["tools"], "name");
}

/// Calls one of the tools, and checks the form that all their answers have.
QJsonValue askCase(TestChat &chat, const QString &tool, const QJsonObject &arguments = {})
{
    chat.send(toolCall(tool, 1, arguments));
    const QByteArray line = chat.nextLine();
    const QJsonValue reply = parseJson(line);
    INFO(line.toStdString());
    REQUIRE(reply["result"]["structuredContent"].isObject());
    CHECK(line.size() <= 8000);
    CHECK(parseJson(textOf(reply).toUtf8()) == reply["result"]["structuredContent"]);
    CHECK(textOf(reply).contains("untrusted"));
    return reply["result"]["structuredContent"];
}

QString toolErrorOf(TestChat &chat, const QString &tool, const QJsonObject &arguments)
{
    const QJsonValue reply = chat.ask(toolCall(tool, 1, arguments));
    return reply["result"]["isError"] == true ? textOf(reply) : errorOf(reply);
}

QJsonObject queryOf(const QString &sample, const QString &tool, const QJsonObject &arguments = {})
{
    return {{"sample", sample}, {"tool", tool}, {"arguments", arguments}};
}

} // namespace

TEST_CASE("the five tools follow REA's for every kind of client in a case, and for no other")
{
    const TwoSamples host;
    TestChat outside(host, {}, {"--lazy"});
    const QStringList reas = toolsListedTo(outside);
    CHECK(reas.filter("case_").isEmpty());
    CHECK(errorOf(outside.ask(toolCall("case_overview", 1))) == "-32602 No such tool");

    StdioClient client(host, {}, host.folder);
    const QString instructions = client.ask(initialize())["result"]["instructions"].toString();
    CHECK(instructions.startsWith(
        "This is a demo server. It analyses nothing.\n\nYou are working in a case"));
    client.send(rpc("notifications/initialized"));
    CHECK(toolsListedTo(client) == reas + agentToolNames);
    client.call("whoami");
    CHECK(toolsListedTo(client) == reas + agentToolNames);

    StdioClient stateless(host, {}, host.folder);
    CHECK(toolsListedTo(stateless, statelessRpc("tools/list")) == reas + agentToolNames);
    CHECK(stateless.ask(
              statelessRpc("tools/call", {{"name", "case_overview"}}))["result"]["resultType"]
          == "complete");
    CHECK(column(CaseOverHttp(host).request("POST", rpc("tools/list", 1)).json()["result"]["tools"],
                 "name")
          == reas + agentToolNames);

    client.heard.clear();
    report(host, {"case", "set", "one", "agent_tools", "false"});
    CHECK(toolsListedTo(client) == reas);
    CHECK(client.heard == QStringList{"notifications/tools/list_changed"});
    report(host, {"rule", "unset", "--case", "one", "@run"});
    CHECK(errorOf(client.ask(toolCall("case_overview", 1))) == "-32602 No such tool");
}

TEST_CASE("the next agent finds the samples, notes and results of the last, with no REA")
{
    TwoSamples host({}, GENERATE("3.1.0", "6.10.1"));
    TestChat first(host, host.folder);
    first.open("other");
    const QString evidence = first.analyze("the key is ACME");
    first.open("sample");
    const QJsonValue note = askCase(
        first, "case_note", {{"text", "Found it."}, {"evidence_ids", QJsonArray{evidence}}});
    CHECK(note["author"] == "tester");
    CHECK(note["target"] == host.folder + "/other");
    CHECK(askCase(first, "case_note", {{"text", "A hunch."}})["target"] == host.folder + "/sample");
    CHECK(
        askCase(first, "case_note", {{"text", "Elsewhere."}, {"sample", "other"}})["target_sha256"]
        == note["target_sha256"]);
    first.leave();
    host.restart();

    const qsizetype started = host.started();
    TestChat next(host, host.folder);
    const QJsonValue overview = askCase(next, "case_overview");
    CHECK(overview["sample"]["path"] == host.folder + "/sample");
    CHECK(column(overview["samples"], "path")
          == QStringList{host.folder + "/sample", host.folder + "/other"});
    CHECK(overview["samples"][1]["tools"]
          == QJsonObject{{"open_binary", 1}, {"analyze_function", 1}});
    CHECK(column(overview["notes"], "text") == QStringList{"Elsewhere.", "A hunch.", "Found it."});
    CHECK(column(overview["evidence"], "evidence_id") == QStringList{evidence});
    CHECK(overview["next_offset"].isUndefined());

    const QJsonValue matches = askCase(next, "case_search", {{"text", "acme"}})["matches"];
    CHECK(matches == report(host, {"search", "acme"}));
    CHECK(QJsonArray{matches[0]["id"]} == note["cites"]);
    CHECK(askCase(next, "case_search", {{"text", "acme"}, {"sample", "other"}})["matches"]
          == matches);
    CHECK(askCase(next, "case_search",
                  {{"text", "acme"}, {"sample", overview["sample"]["sha256"]}})["matches"]
          == QJsonArray());
    CHECK(askCase(next, "case_result", {{"id", matches[0]["id"]}})["text"].toString().contains(
        "subject: the key is ACME"));
    CHECK(askCase(next, "case_result", {{"id", note["id"]}})["text"] == "Found it.");
    CHECK(host.started() == started);

    next.leave();
    report(host, {"case", "reset", "one"});
    TestChat afterReset(host, host.folder);
    CHECK(askCase(afterReset, "case_overview")["totals"]
          == QJsonObject{{"samples", 0}, {"notes", 3}, {"evidence", 0}});
    CHECK(askCase(afterReset, "case_search", {{"text", "acme"}, {"sample", "other"}})["matches"]
          == matches);
}

TEST_CASE("long answers come in pages of 8 kB that leave nothing out")
{
    const TwoSamples host;
    TestChat chat(host, host.folder);
    const QString awkward = QString("\"\\\x01鍵😀 line\n").repeated(1500);
    chat.call("echo", {{"text", awkward + "the end"}});
    const QJsonValue id = askCase(chat, "case_search", {{"text", "the end"}})["matches"][0]["id"];
    QString read;
    for (QJsonValue offset = 0; offset.isDouble();) {
        const QJsonValue page = askCase(chat, "case_result", {{"id", id}, {"offset", offset}});
        read += page["text"].toString();
        offset = page["next_offset"];
    }
    CHECK(read.contains(awkward + "the end"));
    CHECK(
        askCase(chat, "case_result", {{"id", id}, {"find", "The End"}})["text"].toString().contains(
            "the end"));

    for (int count = 0; count < 25; ++count)
        askCase(chat, "case_note", {{"text", "needle" + awkward.left(3000)}});
    const auto idsInAllPages = [&chat](const QString &tool, QJsonObject arguments,
                                       const QString &list, const QString &key) {
        QStringList ids;
        do {
            const QJsonValue page = askCase(chat, tool, arguments);
            ids += column(page[list], "id");
            arguments[key] = page["next_" + key];
        } while (arguments.value(key).isDouble());
        return ids;
    };
    const QStringList notes = column(report(host, {"search", "needle"}), "id");
    CHECK(notes.size() == 25);
    CHECK(idsInAllPages("case_search", {{"text", "needle"}}, "matches", "before") == notes);
    CHECK(idsInAllPages("case_overview", {}, "notes", "offset") == notes);
}

TEST_CASE("an agent sees nothing of another case, and bad arguments name their cause")
{
    const TwoSamples host;
    const QString two = addCase(host, "two");
    TestChat(host, two).analyze("needle");
    const QJsonValue foreign = report(host, {"journal"})[0]["id"];
    report(host, {"note", "add", "needle", "--case", "two"});

    TestChat chat(host, host.folder);
    CHECK(askCase(chat, "case_search", {{"text", "needle"}})["matches"] == QJsonArray());
    CHECK_FALSE(toJson(askCase(chat, "case_overview")).contains("needle"));
    CHECK(toolErrorOf(chat, "case_result", {{"id", foreign}}).contains("There is no result"));
    CHECK(toolErrorOf(chat, "case_note", {{"text", "x"}, {"cites", QJsonArray{foreign}}})
              .contains("has no result"));
    CHECK(toolErrorOf(chat, "case_query", queryOf(two + "/sample", "whoami"))
              .endsWith("belongs to another case."));

    CHECK(toolErrorOf(chat, "case_search", {}) == "case_search needs the argument \"text\".");
    CHECK(toolErrorOf(chat, "case_search", {{"query", "x"}})
              .contains("It takes: before, sample, text"));
    CHECK(toolErrorOf(chat, "case_result", {{"id", "1"}}).contains("must be a whole number"));
    CHECK(
        toolErrorOf(chat, "case_note", {{"text", "x"}, {"cites", 1}}).contains("must be an array"));
    CHECK(toolErrorOf(chat, "case_query", queryOf("missing", "whoami")).contains("can't be read"));
    CHECK(toolErrorOf(chat, "case_query", queryOf("abcdef012", "whoami"))
              .contains("no sample with the SHA-256"));
    CHECK(toolErrorOf(chat, "case_search", {{"text", "x"}, {"sample", "unseen"}})
              .contains("no sample with the path"));
    CHECK(toolErrorOf(chat, "case_query", queryOf(QString(30'000, 'x'), "whoami")).size() < 2000);
    CHECK(report(host, {"note", "list", "--case", "one"}) == QJsonArray());
    report(host, {"case", "set", "one", "results", "false"});
    CHECK(askCase(chat, "case_search", {{"text", "x"}})["incomplete"].isString());
}

TEST_CASE("a sample is found by its new path after its case has moved")
{
    const TwoSamples host;
    TestChat first(host, host.folder);
    first.open("other");
    first.analyze("needle");
    first.leave();
    REQUIRE(QDir().rename(host.folder, host.path("moved")));
    report(host, {"case", "set", "one", "folder", host.path("moved")});
    TestChat next(host, host.path("moved"));
    const QJsonValue path = askCase(next, "case_overview")["samples"][0]["path"];
    CHECK(path == host.path("moved/other"));
    CHECK(askCase(next, "case_search", {{"text", "needle"}, {"sample", path}})["matches"]
              .toArray()
              .size()
          == 1);
}

TEST_CASE("an agent can't sign a note as the user")
{
    const TwoSamples host;
    StdioClient client(host, {}, host.folder);
    client.ask(initialize("2025-11-25", "User"));
    CHECK(client.call("case_note", {{"text", "x"}})["author"] == "agent");
}

TEST_CASE("case_query asks about another sample as an ordinary call, and moves no chat")
{
    const TwoSamples host({}, GENERATE("3.1.0", "6.10.1"));
    TestChat chat(host, host.folder);
    chat.open("sample");
    chat.send(toolCall("case_query", "slow",
                       queryOf("other", "procedure_pseudo_code", {{"until", host.path("go")}})));
    REQUIRE(chat.next()["params"]["progressToken"] == "slow");
    CHECK(chat.code() == "one");
    writeFile(host.path("go"), {});
    const QJsonValue reply = chat.next();
    CHECK(reply["id"] == "slow");
    CHECK(resultIn(reply["result"]["structuredContent"])["code"] == "two");
    CHECK(chat.code() == "one");
    CHECK(TestChat(host, host.folder).code() == "one");

    const QJsonValue rows = report(host, {"journal"});
    CHECK(column(rows, "tool").count("case_query") == 0);
    CHECK(rows[1]["target"] == host.folder + "/other");
    CHECK(rows[1]["arguments"] == QJsonObject{{"until", host.path("go")}});
    const QJsonObject byHash =
        queryOf(rows[1]["target_sha256"].toString().left(12), "procedure_pseudo_code");
    CHECK(resultIn(chat.call("case_query", byHash))["pid"]
          == resultIn(reply["result"]["structuredContent"])["pid"]);
    writeFile(host.folder + "/other", "changed");
    CHECK(toolErrorOf(chat, "case_query", byHash).contains("no longer has that SHA-256"));
}

TEST_CASE("case_query refuses what is no plain analysis, without asking the user")
{
    const TwoSamples host;
    TestChat chat(host, host.folder);
    for (const char *tool : {"open_binary", "close_binary", "reset_investigation", "set_comment",
                             "patch_bytes", runner, "start_frida_session", "export_evidence_bundle",
                             "update_analysis_settings", "case_note", "unlisted"}) {
        INFO(tool);
        CHECK(toolErrorOf(chat, "case_query", queryOf("other", tool))
                  .startsWith("case_query can't run"));
    }
    CHECK(host.notes("analysing") == 0);
    CHECK(toolErrorOf(chat, "case_query", queryOf("other", "misspelt"))
              .endsWith("REA lists no such tool."));
    CHECK(column(report(host, {"journal"}), "outcome").count("tool_error") == 12);
}

TEST_CASE("the agents' tools obey rules by name, and a query those of its tool and of the open")
{
    const TwoSamples host;
    TestChat chat(host, host.folder);
    const QJsonObject query = queryOf("other", "procedure_pseudo_code");
    report(host, {"rule", "set", "case_note", "deny"});
    CHECK(isDenial(chat.ask(toolCall("case_note", 1, {{"text", "x"}}))));
    for (const char *tool : {"case_query", "open_binary", "procedure_pseudo_code"}) {
        report(host, {"rule", "set", tool, "deny"});
        CHECK(
            toolErrorOf(chat, "case_query", query).contains(QString("rule \"%1 deny\"").arg(tool)));
        report(host, {"rule", "unset", tool});
    }
    // Only the last of those calls had its sample opened.
    const QStringList hashes = column(report(host, {"journal"}), "target_sha256");
    CHECK(hashes.mid(0, 3) == QStringList{"", "", ""});

    report(host, {"rule", "set", "case_query", "ask"});
    report(host, {"rule", "set", "procedure_pseudo_code", "ask"});
    chat.send(toolCall("case_query", 1, query));
    for (const char *tool : {"case_query", "procedure_pseudo_code"}) {
        const QJsonValue approval = nextApproval(host);
        CHECK(approval["tool"] == tool);
        report(host, {"approve", approval["id"].toString()});
    }
    CHECK(resultIn(chat.next()["result"]["structuredContent"])["code"] == "two");

    report(host, {"rule", "unset", "case_query"});
    chat.send(toolCall("case_query", 1, query));
    nextApproval(host);
    report(host, {"rule", "set", "case_query", "deny"});
    CHECK(isDenial(chat.next()));
}
