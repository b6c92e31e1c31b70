#include "app/rea/tools/tool_classes.h"

#include "app/rea/tools/call_roles.h"
#include "app/rea/versions.h"
#include "app/settings/guard_settings.h"
#include "bridge/protocol/json_outline.h"

#include <QHash>
#include <QRegularExpression>

// A class says what a call does to the user. REA's own effects and hints say something else: they
// count an engine's temporary project as a write, and its loopback link as the network. The tables
// here correct that. They follow the source of REA 3.1.0, and the tools' contracts in REA 6.10.1.

using namespace Qt::StringLiterals;

namespace app::rea {
namespace {

using ClassTable = QHash<QString, QStringList>;

ClassTable tableOf(const QList<std::pair<QStringList, QString>> &groups)
{
    ClassTable table;
    for (const auto &[classes, tools] : groups) {
        for (const QString &name : tools.split(u' '))
            table.insert(name, classes);
    }
    return table;
}

/// The tools that both versions have, and that do the same in both.
const ClassTable &toolsOfAnyRea()
{
    static const ClassTable table = tableOf({
        {{runClass, networkClass, writeClass},
         u"capture_process_scenario capture_browser_scenario capture_electron_scenario"_s},
        {{networkClass},
         u"list_browser_targets inspect_web_page analyze_web_bundle observe_web_session "
         u"discover_webmcp_tools capture_web_screenshot list_electron_targets "
         u"inspect_electron_page list_javascript_runtime_targets observe_javascript_runtime"_s},
        {{writeClass}, u"export_evidence_bundle"_s},
        // These start fixed helpers or an engine, and write only temporary files.
        {{},
         u"open_binary close_binary binary_session inspect_artifact inspect_macho "
         u"inspect_signature inspect_plist list_architectures demangle_swift "
         u"analyze_javascript_application compare_web_captures compare_web_screenshots"_s},
    });
    return table;
}

/// The other tools of REA 3 that are in a class, or that its hints would put into one.
const ClassTable &toolsOfRea3()
{
    static const ClassTable table = tableOf({
        {{runClass}, u"run_controlled_replay"_s},
        // Its `reproducer_export` is nested too deeply to look up, so it always counts as writing.
        {{runClass, writeClass}, u"execute_node_characterization"_s},
        {{writeClass}, u"extract_artifact commit_reconstruction_coverage"_s},
        {{}, u"prepare_node_characterization"_s},
    });
    return table;
}

/// The other tools of REA 6 that its effects or its hints would put into the wrong classes.
const ClassTable &toolsOfRea6()
{
    static const ClassTable table = tableOf({
        // These start, enter or release a program that nothing confines. Starting a Frida session
        // is among them, because REA lets a paused program run when the session fails or ends.
        {{runClass, networkClass, writeClass},
         u"start_frida_session load_frida_script unload_frida_script resume_frida_session "
         u"close_frida_session instrument_with_frida start_rizin_debug_session "
         u"close_rizin_debug_session close_gdb_session"_s},
        {{runClass, networkClass}, u"stop_build_capture push_adb_file"_s},
        {{writeClass}, u"decompile_all"_s},
        // An engine answers these, perhaps over its own link on loopback.
        {{},
         u"open_bundle_resources reset_investigation annotate_native_function "
         u"inspect_native_data_type inspect_native_dispatch_metadata inspect_native_instruction "
         u"inspect_native_load_image resolve_native_call_targets search_bytes "
         u"trace_native_ui_action trace_native_values list_cutter_sessions inspect_jeb_client "
         u"open_jeb_project list_jeb_units decompile_jeb_item trace_web_module_imports"_s},
        // These start fixed helpers, and write only temporary files.
        {{},
         u"extract_artifact identify_flutter_build inspect_dart_aot inspect_sqlite_database "
         u"inspect_packet_fields inspect_packet_capture inspect_signal_decoders "
         u"decode_signal_recording inspect_wasm_artifact inspect_evm_interface "
         u"inspect_web_network_capture trace_web_source_location inspect_recorded_crash "
         u"inspect_binary_layout inspect_firmware_regions inspect_android_package "
         u"search_android_classes inspect_android_class inspect_android_method "
         u"inspect_android_jni_bindings trace_android_references inspect_pcap_client "
         u"inspect_pcap_capture decode_android_resources observe_native_ui "
         u"audit_release_exposure inspect_uefi_firmware inspect_with_objdump "
         u"inspect_adb_client inspect_apktool_client inspect_asset_catalog start_gdb_session"_s},
    });
    return table;
}

std::optional<QStringList> auditedClassesOf(const ToolFacts &tool)
{
    // If the version is unknown, a tool that both tables name counts as REA 3's, which is stricter.
    const bool mayBeRea3 = !lacksPolicy(tool.reaVersion);
    const bool mayBeLater = !hasPolicy(tool.reaVersion);
    // An edit changes the engine's database, and never the sample.
    if (isAnsweredByEngine(tool.name))
        return QStringList();
    if (toolsOfAnyRea().contains(tool.name))
        return toolsOfAnyRea().value(tool.name);
    if (toolsOfRea3().contains(tool.name) && (mayBeRea3 || !tool.effects))
        return toolsOfRea3().value(tool.name);
    if (toolsOfRea6().contains(tool.name) && mayBeLater)
        return toolsOfRea6().value(tool.name);
    return std::nullopt;
}

/// A tool that changes a phone, such as by installing the sample, is no static analysis either.
bool runsCode(const QStringList &effects)
{
    return effects.contains(u"executesForeignCode") || effects.contains(u"mutatesDevice");
}

} // namespace

bool ToolFacts::reachesOut() const
{
    const QStringList all = classes();
    return all.contains(runClass) || all.contains(networkClass);
}

bool mayReachOut(const QString &tool)
{
    static const QRegularExpression sign(
        u"(^|_)(run|execute|launch|attach|capture|observe|replay|runtime|debug|gdb|frida|adb|browser|electron|web)(_|$)"_s);
    const ToolFacts facts{tool};
    return auditedClassesOf(facts) ? facts.reachesOut() : tool.contains(sign);
}

bool ToolFacts::changesAnalysis() const
{
    return isEdit(name) || (effects && effects->contains(u"mutatesTarget") && !reachesOut());
}

QStringList ToolFacts::classes() const
{
    const QStringList reported = effects.value_or(QStringList());
    const std::optional<QStringList> audited = auditedClassesOf(*this);
    // No engine adds the effect of running code. So a REA that reports it for a tool which didn't
    // run any is newer than the audit, and is believed.
    if (audited && (!runsCode(reported) || audited->contains(runClass)))
        return *audited;
    if (!effects)
        return isOpenWorld ? QStringList(toolClasses.begin(), toolClasses.end()) : QStringList();

    QStringList found;
    if (runsCode(reported))
        found << runClass;
    if (reported.contains(u"accessesNetwork"))
        found << networkClass;
    if (reported.contains(u"writesFilesystem"))
        found << writeClass;
    return found;
}

QStringList ToolFacts::classesOfCall(QByteArray call) const
{
    static constexpr auto keys = std::to_array<std::string_view>(
        {"params", "arguments", "mode", "snapshot_path", "save_path", "output_root",
         "output_directory", "investigation_run", "reproducer_export"});
    static constexpr auto writingKeys = std::span(keys).subspan<3>();

    const std::optional<bridge::JsonNode> root = bridge::outlineObject(call, keys);
    if (!root)
        return {toolClasses.begin(), toolClasses.end()};
    const bridge::JsonNode &arguments = (*root)["params"]["arguments"];
    const bool isRea3 = hasPolicy(reaVersion);
    // REA 3 only reads the snapshot that a target is opened with, and only plans such a replay.
    if (isRea3
        && (name == u"open_binary"
            || (name == u"run_controlled_replay" && arguments["mode"].text() == u"plan")))
        return {};

    QStringList found = classes();
    const auto isGiven = [&arguments](std::string_view key) {
        return arguments[key].exists() && !arguments[key].is("null");
    };
    if (!found.contains(writeClass) && std::any_of(writingKeys.begin(), writingKeys.end(), isGiven))
        found << writeClass;
    return found;
}

} // namespace app::rea
