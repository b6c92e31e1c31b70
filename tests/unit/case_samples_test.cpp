#include "app/cases/samples/case_samples.h"
#include "app/rea/launch/case_launch.h"
#include "app/rea/tools/call_roles.h"
#include "bridge/model/session_config.h"
#include "bridge/protocol/envelope.h"
#include "bridge/protocol/stand_in.h"
#include "support/basics.h"
#include "unit/messages.h"

using bridge::Verdict;

TEST_CASE("a result gains what the stateless revision needs, however REA has spelled it")
{
    const QByteArray line =
        GENERATE(R"({"result":{},"jsonrpc":"2.0","id":7})",
                 R"({"id":7,"jsonrpc":"2.0","result" : { "a":1.50}})",
                 R"({"jsonrpc":"2.0","result":{"_meta":{"b":1},"resultTypes":["result"]},"id":7})");
    bridge::Message reply = bridge::stand_in::asStateless(bridge::readServerLine(line).first(),
                                                          "tools/list", {"rea", "6"});
    reply.replaceId(&bridge::Message::id, {"8", "8"});
    QJsonObject result = parseJson(reply.bytes)["result"].toObject();
    CHECK(parseJson(reply.bytes)["id"] == 8);
    CHECK(result.take("resultType") == "complete");
    CHECK(result.take("ttlMs") == 0);
    CHECK(result.take("cacheScope") == "private");
    CHECK(reply.bytes.count("_meta") == 1);
    if (!line.contains("_meta"))
        CHECK(result.take("_meta")["io.modelcontextprotocol/serverInfo"]["version"] == "6");
    CHECK(result == parseJson(line)["result"].toObject());
    CHECK(reply.bytes.contains("1.50") == line.contains("1.50"));
}

TEST_CASE("a guard is looser than another if any call might pass it more easily")
{
    const auto isLooser = [](const bridge::Rules &one, const bridge::Rules &other) {
        return bridge::GuardConfig{{one}}.isLooserThan({{other}});
    };
    const bridge::Rules asks{{"@run", Verdict::Ask}};
    CHECK_FALSE(isLooser(asks, asks));
    CHECK_FALSE(isLooser({{"@run", Verdict::Deny}, {"echo", Verdict::Deny}}, asks));
    CHECK(isLooser(asks, {{"@run", Verdict::Deny}}));
    CHECK(isLooser({}, asks));
    CHECK(isLooser({{"@run", Verdict::Ask}, {"run_it", Verdict::Allow}}, asks));
    CHECK(isLooser(asks, {{"@run", Verdict::Ask}, {"echo", Verdict::Ask}}));
    CHECK(bridge::GuardConfig().isLooserThan({.sandbox = bridge::SandboxMode::Offline}));
}

TEST_CASE("a new chat inherits by its folder, and never a sample that only a script has named")
{
    const auto known = [](const QString &name, int opened, const QStringList &folders) {
        return app::KnownSample{.sample = {.name = name},
                                .opened = opened > 0 ? QDateTime::fromSecsSinceEpoch(opened)
                                                     : QDateTime(),
                                .folders = folders};
    };
    QList samples{known("a/x", 1, {"."}), known("/else/y", 2, {"b"}), known("ab/z", 3, {"ab"}),
                  known("a/named", 0, {})};
    const auto nameFor = [&samples](const QString &folder) {
        const app::KnownSample *found = app::inheritedSample(samples, folder, "/case", false);
        return found ? found->sample.name : QString();
    };
    CHECK(nameFor("/case") == "ab/z");
    CHECK(nameFor("/case/a") == "a/x");
    CHECK(nameFor("/case/b") == "/else/y");
    CHECK(nameFor("/case/c").isEmpty());
    samples[2].isClosed = true;
    CHECK(nameFor("/case").isEmpty());
}

TEST_CASE("what a REA gives out is found in its reply, and in a request that names it")
{
    using app::rea::handlesIn;
    const QByteArray padding(200'000, ' ');
    CHECK(handlesIn(R"({"text":"{\"session_id\":\"s1\"}","bundle_digest": "d"})")
          == QStringList{"s1", "d"});
    CHECK(handlesIn(padding + R"("uri":"rea://evidence-bundle/d")")
          == QStringList{"rea://evidence-bundle/d"});
    CHECK(handlesIn(R"("uri":"rea://evidence/ev_1","session":"s")").isEmpty());

    const auto named = [](const QByteArray &tool, const QByteArray &arguments) {
        return app::rea::handlesNamedBy(sample::request(
            1, "tools/call", R"({"name":")" + tool + R"(","arguments":)" + arguments + '}'));
    };
    CHECK(named("gdb_session_status", R"({"session_id":"s1"})") == QStringList{"s1"});
    CHECK(named("release", R"({"uri":"rea://evidence-bundle/d"})")
          == QStringList{"rea://evidence-bundle/d"});
    CHECK(named("record_unknown", R"({"question":"see rea://evidence-bundle/d"})").isEmpty());
    CHECK(named("record_unknown", R"({"question":"\"session_id\":\"s1\""})").isEmpty());
    CHECK(named("set_comment", R"({"comment":"rea://evidence-bundle/d"})").isEmpty());
}

TEST_CASE("a tool that isn't listed needs the edits unless it has a subject of its own")
{
    const auto needs = [](const QByteArray &tool, const QByteArray &arguments = "{}") {
        return app::rea::mayNeedEngine(sample::request(
            1, "tools/call", R"({"name":")" + tool + R"(","arguments":)" + arguments + '}'));
    };
    CHECK(needs("analyze_function"));
    CHECK(needs("a_later_tool", R"({"procedure":"main"})"));
    CHECK_FALSE(needs("a_later_tool", R"({"input_path":"/app"})"));
    CHECK_FALSE(needs("compare_functions", R"({"left_evidence_ids":[]})"));
    CHECK_FALSE(needs("list_unknowns"));
}

TEST_CASE("REA 6 gets two hours for an import, unless the user has set its time-out")
{
    const QString name = "REA_GHIDRA_STARTUP_TIMEOUT_MS";
    const app::CaseSettings settings;
    const app::rea::CaseFolders folders("/state", "one");
    const auto added = [&](const QString &version, const bridge::Environment &environment) {
        return app::rea::CaseAdditions::of(settings, folders, version, environment)
            .variables.value(name);
    };
    CHECK(added("6.10.1", {}) == "7200000");
    CHECK(added("6.10.1", {{name, "5"}}).isEmpty());
    CHECK(added("3.1.0", {}).isEmpty());
}
