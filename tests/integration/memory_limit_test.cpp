#include "support/cases.h"

namespace {

/// Sets the limit to 400 MiB more than the session uses, which is more under a sanitizer. Returns
/// how much it must take on to be at 90%.
int limitMemory(const Sandbox &box, const QStringList &command)
{
    const int used = static_cast<int>(sessionOf(box)["memory_bytes"].toInteger() >> 20);
    report(box, command + QStringList{"memory_limit_mib", QString::number(used + 400)});
    return (used + 400) * 9 / 10 - used;
}

} // namespace

TEST_CASE("a REA in a case is warned at 80% of its memory, and saved and stopped past it")
{
    TestHost host(withReaTools());
    TestChat chat(host, addCase(host));
    chat.analyze("kept");
    chat.call("hoard", {{"mib", limitMemory(host, {"case", "set", "one"})}});
    CHECK_FALSE(host.logged({{"event", "memory_near_limit"}}).isEmpty());
    CHECK(eventually([&] {
        return column(sessionOf(host)["notes"], "title").contains("Near its memory limit");
    }));

    chat.analyze("last");
    chat.send(toolCall("hoard", 1, {{"mib", 500}}));
    const QJsonValue ended = endedRow(host);
    CHECK(ended["end"]["reason"] == "memory_limit");
    CHECK_FALSE(isAlive(ended["pid"].toInteger()));
    CHECK(savedSubjects(host) == QStringList{"kept", "last"});
    CHECK(column(report(host, {"journal", "--events"}), "kind").contains("memory_limit"));
}

TEST_CASE("a session in no case that passes its memory limit says where its Evidence is")
{
    TestHost host(withReaTools());
    McpSession session(host.endpoint);
    session.call("analyze_function", {{"subject", "kept"}});
    limitMemory(host, {"config", "set"});
    const HttpClient hoarding = session.post(toolCall("hoard", 1, {{"mib", 500}}));
    const QString file = endedRow(host)["end"]["detail"].toString().section("is in ", -1);
    CHECK(parseJson(readFile(file))["records"][0]["parameters"]["subject"] == "kept");
    CHECK(isOwnerOnly(file));
}

TEST_CASE("the memory limit counts the engines that REA has started", "[posix]")
{
    const TestHost host(
        {{"MEMORY_LIMIT_MIB", "400"},
         {"REA_COMMAND", "/bin/sh"},
         {"REA_ARGS", toJson(QJsonArray{"-c", R"("$0" --test-tools; :)", DEMO_SERVER})}});
    TestChat chat(host, host.path());
    chat.send(toolCall("hoard", 1, {{"mib", 500}}));
    CHECK(endedRow(host)["end"]["reason"] == "memory_limit");
}
