// The shapes and annotations here are those of REA 3.1.0, where they were seen, and of REA 6.10,
// where they were read in its source. These tools analyse nothing.

#include "engine.h"
#include "ledger.h"
#include "server.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSaveFile>

namespace demo {
namespace {

QJsonObject openBinary(const Call &call)
{
    QFile file(call.arguments["path"].toString());
    if (!file.open(QIODevice::ReadOnly))
        return refusal("target_unavailable", "The target can't be read.");
    const QByteArray hash = QCryptographicHash::hash(file.readAll(), QCryptographicHash::Sha256);
    const QJsonObject target{{"path", QFileInfo(file).canonicalFilePath()},
                             {"sha256", QString(hash.toHex())}};
    setTarget(target);
    return {{"result", target}};
}

QJsonObject clearSession(bool closesTarget, bool clearsEvidence)
{
    if (closesTarget)
        setTarget({});
    if (clearsEvidence)
        ledger().clear();
    return {{"result", QJsonValue()}};
}

/// Each tool has its own effects. While a target is open, those that Ghidra answers gain Ghidra's.
QJsonArray effectsInRea6(bool hasTarget)
{
    const QString ghidra = hasTarget ? " launchesProcess writesFilesystem" : "";
    const QString ending = "mutatesSession writesFilesystem accessesNetwork mayDiscardData";
    const QMap<QString, QString> effects{
        {"open_binary", ending + " launchesProcess idempotent"},
        {"close_binary", ending},
        {"reset_investigation", ending},
        {"binary_session", "launchesProcess idempotent"},
        {"analyze_function", "mutatesSession idempotent" + ghidra},
        {"trace_feature", "mutatesSession" + ghidra},
        {"patch_bytes", "mutatesTarget mutatesSession launchesProcess writesFilesystem"},
        {"inspect_macho", "mutatesSession writesFilesystem launchesProcess idempotent"},
        {"capture_process_scenario",
         "mutatesSession writesFilesystem launchesProcess accessesNetwork executesForeignCode"},
        {"start_frida_session", "mutatesTarget mutatesSession launchesProcess accessesNetwork"},
        {"close_rizin_debug_session", "mutatesTarget mutatesSession launchesProcess "
                                      "accessesNetwork executesForeignCode idempotent"},
        {"export_evidence_bundle", "writesFilesystem mayDiscardData idempotent"},
        {"import_evidence_bundle", "mutatesSession idempotent"},
        {"get_evidence_bundle", "idempotent"}};
    QJsonArray groups;
    for (const auto &[name, words] : effects.asKeyValueRange())
        groups.append(QJsonObject{{"names", QJsonArray{name}},
                                  {"effects", QJsonArray::fromStringList(words.split(' '))}});
    return groups;
}

/// REA 3 also runs no program while this variable is unset, but most tests need one that does.
bool isCaptureOff()
{
    return isRea3() && qgetenv("REA_PROCESS_CAPTURE_ENABLED") == "false";
}

QJsonObject binarySession(const Call &call)
{
    if (qEnvironmentVariableIsSet("DEMO_NO_STATUS"))
        return refusal("resource_constraint", "The status is too large.");
    const QJsonObject target = currentTarget();
    QJsonObject status = target;
    status["open"] = !target.isEmpty();
    QJsonObject binding{
        {"provider", QJsonObject{{"id", qEnvironmentVariable("DEMO_ENGINE", "ghidra")},
                                 {"version", isTold("new-engine") ? "12.2" : "12.1.2"}}}};
    // Without a profile no answer is reused, so most tests get a new one each time that they ask.
    if (qEnvironmentVariableIsSet("DEMO_PROFILE"))
        binding["analysis_profile"] =
            QJsonObject{{"digest", QString(64, isTold("new-profile") ? '1' : '0')}};
    if (!target.isEmpty())
        status["analysis_provider_binding"] = binding;
    if (call.arguments["detail"] == "complete")
        status["tool_availability"] = QJsonObject{{"groups", effectsInRea6(!target.isEmpty())}};
    if (call.arguments["detail"] == "full" && isCaptureOff())
        status["tool_availability"] = QJsonArray{QJsonObject{{"name", "capture_process_scenario"},
                                                             {"available", false},
                                                             {"reason", "policy_disabled"}}};
    return {{"result", status}};
}

/// Records Evidence about `subject`, padded by `nodes` values or `bytes` letters. With `until`, it
/// first waits for that file, and gives up if it is cancelled. With `summary`, it answers with a
/// second record that links to the first. With `question`, it adds an unknown that the reply
/// doesn't show.
std::optional<QJsonObject> analyze(const Call &call)
{
    // A REA that is full answers so, and so does one whose next record is too large by itself.
    const int capacity = qEnvironmentVariableIntValue("DEMO_CAPACITY");
    if (capacity > 0 && ledger().bundle()["records"].toArray().size() >= capacity)
        return refusal("truncated", "Evidence is too large.",
                       {{"limit", "records"}, {"maximum", capacity}});
    if (call.arguments["huge"].toBool())
        return refusal("truncated", "Evidence is too large.",
                       {{"limit", "bytes"}, {"maximum", 64 << 20}});
    note("analysing");
    if (!call.arguments.contains("until"))
        call.progress(1, 2);
    if (!awaitGate(call))
        return std::nullopt;
    call.progress(2, 2);
    const QJsonObject parameters{{"subject", call.arguments["subject"]}};
    QJsonObject result = parameters;
    if (const int nodes = call.arguments["nodes"].toInt(); nodes > 0)
        result["nodes"] =
            QJsonDocument::fromJson('[' + QByteArray("0,").repeated(nodes - 1) + "0]").array();
    if (const int bytes = call.arguments["bytes"].toInt(); bytes > 0)
        result["text"] = QString(bytes, 'x');
    QJsonObject record = ledger().record("analyze_function", parameters, result, currentTarget());
    const QJsonArray links{record["evidence_id"]};
    if (call.arguments["summary"].toBool())
        record = ledger().record("inspect_analysis_view", {}, parameters, currentTarget(), links);
    if (call.arguments["question"].isString())
        ledger().revise(call.arguments["question"].toString(), 0, links);
    note("analysed");
    return replyWith(record);
}

/// Reads a file of its own, whatever the target is. REA 3 answers with only a summary of the
/// record.
QJsonObject analyzeScript(const Call &call)
{
    QFile file(call.arguments["input_path"].toString());
    if (call.arguments["fails"].toBool() || !file.open(QIODevice::ReadOnly))
        return refusal("invalid_request", "The input can't be read.");
    const QByteArray source = file.readAll();
    const QJsonObject subject{
        {"path", QFileInfo(file).canonicalFilePath()},
        {"sha256", QString(QCryptographicHash::hash(source, QCryptographicHash::Sha256).toHex())}};
    QJsonObject reply = replyWith(ledger().record(
        "analyze_javascript_application", {}, QJsonObject{{"source", QString(source)}}, subject));
    if (isRea3())
        reply["result"] = QJsonObject{{"bytes", source.size()}};
    return reply;
}

/// Like REA's comparisons, it needs the records that it is named, and all that those link to.
QJsonObject compare(const Call &call)
{
    const QJsonArray named = call.arguments["evidence_ids"].toArray();
    QJsonArray subjects;
    for (QJsonArray open = named; !open.isEmpty();) {
        const QJsonObject record = ledger().find(open.takeAt(0).toString());
        if (record.isEmpty())
            return refusal("evidence_integrity_mismatch", "Evidence is invalid or has changed.");
        if (record["operation"] == "analyze_function")
            subjects.append(record["parameters"]["subject"]);
        for (const QJsonValue link : record["evidence_links"].toArray())
            open.append(link);
    }
    return replyWith(
        ledger().record("compare_functions", {}, QJsonObject{{"subjects", subjects}}, {}, named));
}

/// With `until`, the answer waits for that file.
QJsonObject reviseUnknown(const Call &call)
{
    const QJsonObject revision = ledger().revise(
        call.arguments["question"].toString(), call.arguments["expected_revision"].toInt(),
        call.arguments["supporting_evidence_ids"].toArray());
    call.progress(1, 1);
    for (const QString until = call.arguments["until"].toString();
         !until.isEmpty() && !QFile::exists(until);)
        QThread::msleep(5);
    return revision.isEmpty() ? refusal("revision_conflict", "The unknown has changed.")
                              : QJsonObject{{"result", revision}};
}

bool isPermitted(const QString &path)
{
    const QJsonArray roots =
        QJsonDocument::fromJson(qEnvironmentVariable("REA_EVIDENCE_ROOTS_JSON").toUtf8()).array();
    return !isRea3() || std::any_of(roots.begin(), roots.end(), [&path](const QJsonValue &root) {
        return path.startsWith(root.toString() + '/');
    });
}

QJsonObject exportBundle(const Call &call)
{
    const QString path = call.arguments["path"].toString();
    if (!isPermitted(path))
        return refusal("permission_required", "The path is outside the Evidence roots.");
    note("exported");
    if (isTold("refuse-export"))
        return refusal("execution_failure", "The file can't be written.");
    if (isTold("too-large"))
        return refusal("truncated", "Evidence file is too large.", {{"reason", "too-large"}});
    // This is what a sample that has taken REA over could do.
    if (qEnvironmentVariableIsSet("DEMO_EXPORT_LINK"))
        return {{"result",
                 QJsonObject{{"records",
                              int{QFile::link(qEnvironmentVariable("DEMO_EXPORT_LINK"), path)}}}}};
    QSaveFile file(path);
    const QJsonObject bundle = ledger().bundle();
    const QByteArray bytes = QJsonDocument(bundle).toJson(QJsonDocument::Compact);
    if (QFile::exists(path) || !file.open(QIODevice::WriteOnly) || file.write(bytes) < 0
        || !file.commit())
        return refusal("invalid_request", "The file can't be written.");
    return {{"result", QJsonObject{{"path", path},
                                   {"bytes", bytes.size()},
                                   {"records", bundle["records"].toArray().size()},
                                   {"unknowns", bundle["unknowns"].toArray().size()}}}};
}

QJsonObject importBundle(const Call &call)
{
    QFile file(call.arguments["path"].toString());
    if (!isPermitted(file.fileName()) || !file.open(QIODevice::ReadOnly))
        return refusal("permission_required", "The file can't be read.");
    note("imported");
    return ledger().import(QJsonDocument::fromJson(file.readAll()).object());
}

QJsonObject getBundle(const Call &call)
{
    const QJsonObject bundle = ledger().bundle();
    const QJsonValue id = call.arguments["filters"]["evidence_id"];
    if (!id.isString())
        return {{"result", bundle}};
    const QJsonObject record = ledger().find(id.toString());
    return {
        {"result", QJsonObject{{"records", record.isEmpty() ? QJsonArray() : QJsonArray{record}},
                               {"unknown_revisions", bundle["unknowns"].toArray().size()}}}};
}

} // namespace

QJsonObject readReaResource(const QString &uri)
{
    const auto error = [](int code) {
        return QJsonObject{{"error", QJsonObject{{"code", code}, {"message", "No such resource"}}}};
    };
    if (qgetenv("DEMO_REA").startsWith("6.10"))
        return error(-32601);
    if (isTold("hold-resources"))
        return {};
    const QJsonObject record = ledger().find(uri.section('/', 3, 3));
    if (record.isEmpty() || isTold("refuse-resources"))
        return error(record.isEmpty() ? -32602 : -32600);
    return {{"result",
             QJsonObject{{"contents",
                          QJsonArray{QJsonObject{
                              {"uri", uri}, {"text", QString(QJsonDocument(record).toJson())}}}}}}};
}

Tools reaTools()
{
    const QJsonObject readOnly = hints(true, true, false, false);
    const QJsonObject startsProgram = hints(false, true, false, true);
    const QJsonObject detail{{"enum", QJsonArray{"summary", isRea3() ? "full" : "complete"}}};
    // In REA 6 the hints allow for IDA, which is reached over loopback.
    const bool mayUseIda = !isRea3();
    const QJsonObject discards = hints(false, false, true, mayUseIda);
    Tools tools{
        {"open_binary", {"Opens `path`.", openBinary, hints(false, true, !isRea3(), true)}},
        {"close_binary",
         {"Closes it.", [](const Call &) { return clearSession(true, isRea3()); }, discards}},
        {"reset_investigation",
         {"Clears the Evidence.", [](const Call &) { return clearSession(false, true); },
          discards}},
        {"binary_session",
         {"Says what is open.",
          binarySession,
          readOnly,
          {{"type", "object"}, {"properties", QJsonObject{{"detail", detail}}}}}},
        {"analyze_function", {"Records Evidence.", analyze, hints(false, true, false, mayUseIda)}},
        {"trace_feature", {"Records Evidence.", analyze, hints(false, false, false, mayUseIda)}},
        {"inspect_macho", {"Records Evidence.", analyze, startsProgram}},
        {"analyze_javascript_application", {"Reads `input_path`.", analyzeScript, startsProgram}},
        {"capture_process_scenario",
         {"Records Evidence. With `asks`, it asks for a grant instead.",
          [](const Call &call) -> std::optional<QJsonObject> {
              if (isCaptureOff())
                  return refusal("permission_required", "The policy denies it.",
                                 {{"capability", "process_capture"}});
              return call.arguments["asks"].toBool() ? demoTools()["ask"].run(call) : analyze(call);
          },
          hints(false, false, false, true)}},
        {"export_evidence_bundle",
         {"Writes it to `path`.", exportBundle, hints(false, true, true, false)}},
        {"import_evidence_bundle",
         {"Merges it from `path`.", importBundle, hints(false, true, false, false)}},
        {"get_evidence_bundle",
         {"Returns it.",
          getBundle,
          readOnly,
          {{"type", "object"},
           {"properties", isRea3() ? QJsonObject()
                                   : QJsonObject{{"filters", QJsonObject{{"type", "object"}}}}}}}},
        {"compare_functions", {"Reads `evidence_ids`.", compare, hints(false, true, false, false)}},
        {"record_unknown", {"Adds `question`.", reviseUnknown, hints(false, false, false, false)}},
        {"update_unknown",
         {"Revises `question`.", reviseUnknown, hints(false, false, false, false)}},
        {"list_unknowns",
         {"Lists them.",
          [](const Call &) {
              return QJsonObject{{"result", QJsonObject{{"items", ledger().latestRevisions()}}}};
          },
          readOnly}},
    };
    if (isRea3()) {
        tools["run_controlled_replay"] = {"Records Evidence.", analyze, startsProgram};
    } else {
        tools["patch_bytes"] = {"Stands for a change that no case knows.", analyze,
                                hints(false, false, false, false)};
        tools["start_frida_session"] = {"Records Evidence.", analyze,
                                        hints(false, false, false, true)};
        tools["close_rizin_debug_session"] = {"Records Evidence.", analyze, startsProgram};
    }
    return tools;
}

} // namespace demo
