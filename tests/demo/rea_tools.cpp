// The shapes and annotations here are those of REA 3.1.0, where they were seen, and of REA 6.10,
// where they were read in its source. These tools analyse nothing.

#include "server.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSaveFile>
#include <QThread>
#include <QUuid>

namespace demo {
namespace {

std::mutex sessionMutex;
QJsonObject openTarget;
QJsonArray evidence;

bool isRea3()
{
    return qgetenv("DEMO_REA").startsWith("3.");
}

QJsonObject refusal(const QString &code, const QString &message)
{
    return {{"error", QJsonObject{{"code", code}, {"message", message}}}};
}

QJsonObject hints(bool isReadOnly, bool isIdempotent, bool isDestructive, bool isOpenWorld)
{
    return {{"readOnlyHint", isReadOnly},
            {"idempotentHint", isIdempotent},
            {"destructiveHint", isDestructive},
            {"openWorldHint", isOpenWorld}};
}

QJsonObject openBinary(const Call &call)
{
    QFile file(call.arguments["path"].toString());
    if (!file.open(QIODevice::ReadOnly))
        return refusal("target_unavailable", "The target can't be read.");
    const QByteArray hash = QCryptographicHash::hash(file.readAll(), QCryptographicHash::Sha256);
    const std::lock_guard lock(sessionMutex);
    openTarget = {{"path", QFileInfo(file).canonicalFilePath()}, {"sha256", QString(hash.toHex())}};
    return {{"result", openTarget}};
}

QJsonObject clearSession(bool closesTarget, bool clearsEvidence)
{
    const std::lock_guard lock(sessionMutex);
    if (closesTarget)
        openTarget = {};
    if (clearsEvidence)
        evidence = {};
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

QJsonObject binarySession(const Call &call)
{
    if (qEnvironmentVariableIsSet("DEMO_NO_STATUS"))
        return refusal("resource_constraint", "The status is too large.");
    const std::lock_guard lock(sessionMutex);
    QJsonObject status = openTarget;
    status["open"] = !openTarget.isEmpty();
    if (call.arguments["detail"] == "complete")
        status["tool_availability"] = QJsonObject{{"groups", effectsInRea6(!openTarget.isEmpty())}};
    return {{"result", status}};
}

/// Records Evidence about `subject`. With `until`, it first waits for that file, and gives up if it
/// is cancelled.
std::optional<QJsonObject> analyze(const Call &call)
{
    call.progress(1, 2);
    note("analysing");
    const QString until = call.arguments["until"].toString();
    while (!until.isEmpty() && !QFile::exists(until)) {
        if (call.server.isCancelled(call.id)) {
            note("cancelled");
            return std::nullopt;
        }
        QThread::msleep(5);
    }
    call.progress(2, 2);
    const QJsonObject record{{"evidence_id", "ev_" + QUuid::createUuid().toString(QUuid::Id128)},
                             {"subject", call.arguments["subject"]}};
    const std::lock_guard lock(sessionMutex);
    evidence.append(record);
    note("analysed");
    return record;
}

bool isPermitted(const QString &path)
{
    const QJsonArray roots = QJsonDocument::fromJson(qgetenv("REA_EVIDENCE_ROOTS_JSON")).array();
    return !isRea3() || std::any_of(roots.begin(), roots.end(), [&path](const QJsonValue &root) {
        return path.startsWith(root.toString() + '/');
    });
}

QJsonObject exportBundle(const Call &call)
{
    const QString path = call.arguments["path"].toString();
    if (!isPermitted(path))
        return refusal("permission_required", "The path is outside the Evidence roots.");
    if (QFile::exists(qEnvironmentVariable("DEMO_NOTES") + "/refuse-export"))
        return refusal("resource_constraint", "The bundle is too large.");
    // This is what a sample that has taken REA over could do.
    if (qEnvironmentVariableIsSet("DEMO_EXPORT_LINK"))
        return {{"result",
                 QJsonObject{{"records",
                              int{QFile::link(qEnvironmentVariable("DEMO_EXPORT_LINK"), path)}}}}};
    const std::lock_guard lock(sessionMutex);
    QSaveFile file(path);
    const QByteArray bytes = QJsonDocument(QJsonObject{{"records", evidence}}).toJson();
    if (QFile::exists(path) || !file.open(QIODevice::WriteOnly) || file.write(bytes) < 0
        || !file.commit())
        return refusal("invalid_request", "The file can't be written.");
    return {{"result", QJsonObject{{"path", path},
                                   {"bytes", bytes.size()},
                                   {"records", evidence.size()},
                                   {"unknowns", 0}}}};
}

QJsonObject importBundle(const Call &call)
{
    QFile file(call.arguments["path"].toString());
    if (!isPermitted(file.fileName()) || !file.open(QIODevice::ReadOnly))
        return refusal("permission_required", "The file can't be read.");
    const QJsonValue records = QJsonDocument::fromJson(file.readAll())["records"];
    if (!records.isArray())
        return refusal("evidence_integrity", "Evidence bundle validation failed");
    const std::lock_guard lock(sessionMutex);
    const qsizetype before = evidence.size();
    for (const QJsonValue record : records.toArray()) {
        if (!evidence.contains(record))
            evidence.append(record);
    }
    return {{"result", QJsonObject{{"imported", evidence.size() - before},
                                   {"unknowns_added", 0},
                                   {"total", evidence.size()}}}};
}

QJsonObject getBundle(const Call & /*call*/)
{
    const std::lock_guard lock(sessionMutex);
    return {{"result", QJsonObject{{"records", evidence}}}};
}

} // namespace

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
        {"capture_process_scenario",
         {"Records Evidence.", analyze, hints(false, false, false, true)}},
        {"export_evidence_bundle",
         {"Writes it to `path`.", exportBundle, hints(false, true, true, false)}},
        {"import_evidence_bundle",
         {"Merges it from `path`.", importBundle, hints(false, true, false, false)}},
        {"get_evidence_bundle", {"Returns it.", getBundle, readOnly}},
    };
    if (isRea3()) {
        tools["run_controlled_replay"] = {"Records Evidence.", analyze, startsProgram};
    } else {
        tools["start_frida_session"] = {"Records Evidence.", analyze,
                                        hints(false, false, false, true)};
        tools["close_rizin_debug_session"] = {"Records Evidence.", analyze, startsProgram};
    }
    return tools;
}

} // namespace demo
