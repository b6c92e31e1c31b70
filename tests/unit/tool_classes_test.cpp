#include "app/rea/tools/tool_classes.h"
#include "support/catch.h"

namespace {

QString classesOfCall(const app::rea::ToolFacts &tool, const QByteArray &arguments = "{}")
{
    return tool.classesOfCall(R"({"params":{"arguments":)" + arguments + "}}").join(' ');
}

app::rea::ToolFacts inRea3(const QString &name, bool isOpenWorld)
{
    return {name, "3.1.0", isOpenWorld};
}

app::rea::ToolFacts inRea6(const QString &name, const QString &effects)
{
    return {name, "6.10.1", true, effects.split(' ')};
}

} // namespace

TEST_CASE("an engine's temporary files and its loopback link put a call in no class")
{
    for (const char *tool : {"open_binary", "close_binary", "procedure_pseudo_code",
                             "annotate_native_function", "inspect_artifact", "extract_artifact"}) {
        CAPTURE(tool);
        CHECK(classesOfCall(inRea6(tool, "writesFilesystem launchesProcess accessesNetwork"))
                  .isEmpty());
    }
    CHECK(classesOfCall({"analyze_function", "6.10.1", true}).isEmpty());
    CHECK(classesOfCall(inRea6("decompile_all", "writesFilesystem accessesNetwork")) == "@write");
}

TEST_CASE("an argument that names a file to write makes a call a write, however it is spelled")
{
    const auto close = inRea6("close_binary", "writesFilesystem accessesNetwork");
    CHECK(classesOfCall(close, R"({"snapshot_path":"/x"})") == "@write");
    CHECK(classesOfCall(close, R"({"snapshot\u005fpath":"/x"})") == "@write");
    CHECK(classesOfCall(close, R"({"snapshot_path":null,"snapshot_path":"/x"})") == "@write");
    CHECK(classesOfCall(close, R"({"snapshot_path":null,"why":"snapshot_path"})").isEmpty());
    CHECK(classesOfCall(inRea6("reset_investigation", ""), R"({"save_path":"/x"})") == "@write");
    CHECK(classesOfCall(inRea6("extract_artifact", ""), R"({"output_root":"/x"})") == "@write");

    CHECK(classesOfCall(inRea3("find_changed_behavior", false), R"({"investigation_run":{}})")
          == "@write");
    CHECK(classesOfCall(inRea3("find_changed_behavior", false)).isEmpty());
    CHECK(classesOfCall(inRea3("close_binary", false), R"({"snapshot_path":"/x"})") == "@write");
    CHECK(classesOfCall(inRea3("close_binary", false)).isEmpty());
    CHECK(classesOfCall(inRea3("open_binary", true), R"({"snapshot_path":"/x"})").isEmpty());
}

TEST_CASE("a call that may start a program is a run, whatever REA reports")
{
    CHECK(classesOfCall(inRea6("start_frida_session", "launchesProcess accessesNetwork"))
              .contains("@run"));
    const auto replay = inRea3("run_controlled_replay", true);
    CHECK(classesOfCall(replay, R"({"mode":"plan"})").isEmpty());
    CHECK(classesOfCall(replay, R"({"mode":"plan","mode":"execute"})") == "@run");
    CHECK(classesOfCall(replay, R"({"mode":"execute","reproducer_export":{}})") == "@run @write");
}

TEST_CASE("a tool that is newer than the tables is judged by its effects, or else by its hint")
{
    CHECK(classesOfCall(inRea6("new_tool", "writesFilesystem accessesNetwork"))
          == "@network @write");
    CHECK(classesOfCall(inRea6("new_tool", "mutatesDevice")) == "@run");
    CHECK(classesOfCall(inRea6("inspect_macho", "executesForeignCode")) == "@run");
    CHECK(classesOfCall({"new_tool", "6.10.1", true}) == "@run @network @write");
    CHECK(classesOfCall({"new_tool", "6.10.1", false}).isEmpty());
}
