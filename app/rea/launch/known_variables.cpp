#include "app/rea/launch/variables.h"

#include "app/rea/versions.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::Text;

namespace app::rea {

const QList<Variable::Group> &Variable::groups()
{
    const auto toggle = [](const QString &variable, const Text &words, bool isOn = false) {
        return Variable{variable, Kind::Switch, words, isOn ? u"true"_s : u"false"_s};
    };
    static const QList<Group> all{
        {trText("Folders for REA's file tools"),
         ReadBy::Early,
         {{u"REA_INVESTIGATION_INPUT_ROOTS_JSON"_s, Kind::Roots, trText("Inputs to investigate")},
          {u"REA_EVIDENCE_ROOTS_JSON"_s, Kind::Roots, trText("Evidence")},
          {u"REA_ANALYSIS_SNAPSHOT_ROOTS_JSON"_s, Kind::Roots, trText("Analysis snapshots")},
          {u"REA_REFERENCE_ROOTS_JSON"_s, Kind::Roots, trText("Reference sources")}},
         trText("Some of REA's tools work only in the folders listed here. The lists don't confine "
                "REA or its engines, which can open any file of yours. A sandbox does that.")},
        {trText("Engines"),
         ReadBy::All,
         {{u"REA_ANALYSIS_PROVIDER"_s, Kind::Provider, trText("Analysis provider"), u"auto"_s},
          {u"GHIDRA_INSTALL_DIR"_s, Kind::Folder, trText("Ghidra's folder")},
          {u"JAVA_HOME"_s, Kind::Folder, trText("JDK's folder")},
          {u"GHIDRA_MAXMEM"_s, Kind::Text, trText("Ghidra's memory, such as 8G")},
          {u"HOPPER_LAUNCHER_PATH"_s, Kind::File, trText("Hopper's launcher")},
          {u"REA_LOG_LEVEL"_s, Kind::Choice, trText("REA's log level"), u"info"_s}}},
        {trText("Ghidra and other engines"),
         ReadBy::Later,
         {{u"REA_GHIDRA_CHECKPOINT_DIR"_s, Kind::Folder, trText("Folder for Ghidra's checkpoints")},
          {u"REA_GHIDRA_STARTUP_TIMEOUT_MS"_s, Kind::Number,
           trText("Time for Ghidra to start (ms)")},
          {u"REA_IDA_MCP_CONFIG"_s, Kind::File, trText("IDA's MCP settings")},
          {u"REA_JADX_MCP_JAR"_s, Kind::File, trText("JADX's MCP jar")}}},
        {trText("Tools that clients see"),
         ReadBy::Later,
         {{toolFamiliesVariable, Kind::Families, trText("Only these families")},
          {u"REA_MCP_TOOL_CATALOG_PROFILE"_s, Kind::Choice, trText("Tool list"), u"full"_s}}},
        {trText("Running programs"),
         ReadBy::Early,
         {toggle(u"REA_PROCESS_CAPTURE_ENABLED"_s, trText("Let REA run programs and capture them")),
          toggle(u"REA_PROCESS_CAPTURE_AUTO_GRANT"_s, trText("Without a further grant"), true),
          toggle(u"REA_PROCESS_ALLOW_EXTERNAL_NETWORK"_s, trText("Let them reach the network")),
          {u"REA_PROCESS_EXECUTABLE_ROOTS_JSON"_s, Kind::Roots, trText("Programs in")},
          {u"REA_PROCESS_WORKING_ROOTS_JSON"_s, Kind::Roots, trText("Working folders")},
          {u"REA_PROCESS_ALLOWED_ENV_JSON"_s, Kind::List, trText("Variables that they may get")}},
         {},
         true},
        {trText("Artifacts"),
         ReadBy::Early,
         {toggle(u"REA_ARTIFACT_NATIVE_MOUNT_ENABLED"_s, trText("Let REA mount disk images")),
          toggle(u"REA_ARTIFACT_INTEGRITY_CONTINUE_ENABLED"_s,
                 trText("Let a call ask to record a failed integrity check and continue"))}},
        {trText("Project grants"),
         ReadBy::Early,
         {{u"REA_PERMISSION_PROJECT_ROOT"_s, Kind::Folder, trText("Project's folder")},
          {u"REA_PERMISSION_PROJECT_STORE"_s, Kind::File, trText("File of grants")}}},
    };
    return all;
}

Variable Variable::named(const QString &name)
{
    for (const Group &group : groups()) {
        for (const Variable &variable : group.variables) {
            if (variable.name == name)
                return variable;
        }
    }
    if (name == u"HOPPER_TARGET_KIND")
        return {name, Kind::Choice};
    if (!name.startsWith(u"REA_") && !name.startsWith(u"HOPPER_"))
        return {name};
    if (name.endsWith(u"_JSON"))
        return {name, name.endsWith(u"_ROOTS_JSON") ? Kind::Roots : Kind::List};
    if (name.endsWith(u"_ENABLED") || name.endsWith(u"_AUTO_GRANT"))
        return {name, Kind::Switch};
    if (name.endsWith(u"_TIMEOUT_MS") || name.startsWith(u"REA_BRIDGE_MAX_"))
        return {name, Kind::Number};
    const bool isFile =
        name.endsWith(u"_PATH") || name.endsWith(u"_JAR") || name == u"REA_GHIDRA_SEED_FILE";
    return {name, isFile ? Kind::File : Kind::Text};
}

QStringList Variable::choices() const
{
    if (kind == Kind::Switch)
        return {u"true"_s, u"false"_s};
    if (kind == Kind::Provider)
        return u"auto ghidra hopper ida kuna"_s.split(u' ');
    if (kind != Kind::Choice)
        return {};
    return (name == u"REA_LOG_LEVEL"        ? u"trace debug info warn error fatal silent"_s
            : name == u"HOPPER_TARGET_KIND" ? u"executable database"_s
                                            : u"full hot-cold"_s)
        .split(u' ');
}

Variable::ReadBy Variable::readBy() const
{
    static const QRegularExpression ceiling(
        uR"(\AREA_(\w+_ROOTS_JSON|(BROWSER|ELECTRON|V8_INSPECTOR|JAVASCRIPT_REPLAY|MANAGED_RUNTIME)_\w*(ENABLED|AUTO_GRANT|ENDPOINTS_JSON|ORIGINS_JSON|ENV_JSON))\z)"_s);
    for (const Group &group : groups()) {
        for (const Variable &variable : group.variables) {
            if (variable.name == name)
                return group.readBy;
        }
    }
    if (name.startsWith(u"REA_GHIDRA_"))
        return ReadBy::Later;
    return name.contains(ceiling) ? ReadBy::Early : ReadBy::All;
}

bool Variable::isReadBy(const QString &version) const
{
    const ReadBy readers = readBy();
    return readers == ReadBy::All
           || (readers == ReadBy::Early ? !lacksPolicy(version) : !hasPolicy(version));
}

Text Variable::warning(const QString &value, const QString &version) const
{
    if (!isReadBy(version))
        return (readBy() == ReadBy::Early
                    ? trText("REA %1 ignores %2, so it confines nothing. A session can read any "
                             "file and run any program.")
                    : trText("REA %1 ignores %2, which is for later versions."))
            .arg(version, name);
    if (kind == Kind::Families && !value.contains(u"session"))
        return trText("Without the family \"session\", a session can't be inspected, and its "
                      "Evidence can't be saved.");
    return {};
}

} // namespace app::rea
