#include "engine.h"

#include "ledger.h"

#include <QFile>
#include <QThread>

#include <unistd.h>

namespace demo {
namespace {

std::mutex engineMutex;
QJsonObject openTarget;
QString importedText;
QJsonArray comments;
bool isBroken = false;
bool isImportCancelled = false;
QStringList debuggers;
QJsonObject analysisSettings;

/// With `fails`, a living engine fails this one call, with the same error as a dead one.
std::optional<QJsonObject> whyEngineFails(const Call &call)
{
    const std::lock_guard lock(engineMutex);
    if (openTarget.isEmpty())
        return refusal("target_unavailable", "No app is open.");
    // The calls that come just after a cancel still wait for the import that it has stopped.
    if (std::exchange(isImportCancelled, false))
        return refusal("cancelled", "Analysis was cancelled. Start it again when ready.");
    if (isBroken || call.arguments["fails"].toBool() || isTold("no-import"))
        return refusal("execution_failure", "Analysis could not complete.",
                       {{"provider_id", "ghidra"}});
    return std::nullopt;
}

/// Its "code" is the target's text as it was when it was opened, with all the comments.
std::optional<QJsonObject> decompile(const Call &call)
{
    if (std::optional<QJsonObject> failure = whyEngineFails(call))
        return failure;
    const bool isAnswered = awaitGate(call);
    const std::lock_guard lock(engineMutex);
    isBroken |= !isAnswered;
    isImportCancelled = !isAnswered;
    if (!isAnswered)
        return std::nullopt;
    const QJsonObject result{{"code", importedText},
                             {"comments", comments},
                             {"pid", ::getpid()},
                             {"subject", call.arguments["subject"]}};
    return replyWith(ledger().record("procedure_pseudo_code",
                                     {{"subject", call.arguments["subject"]}}, result, openTarget));
}

QJsonObject setComment(const Call &call)
{
    if (std::optional<QJsonObject> failure = whyEngineFails(call))
        return *failure;
    if (isTold("refuse-edits"))
        return refusal("invalid_request", "No such address.");
    const std::lock_guard lock(engineMutex);
    comments.append(call.arguments["comment"]);
    return replyWith(ledger().record("set_comment", call.arguments,
                                     QJsonObject{{"code", importedText}}, openTarget));
}

QJsonObject useDebugger(const Call &call, bool closes)
{
    const std::lock_guard lock(engineMutex);
    const QString id = call.arguments["session_id"].toString();
    if (!debuggers.contains(id))
        return refusal("invalid_request", "No such session.");
    if (closes)
        debuggers.removeOne(id);
    return {{"result", QJsonObject{{"pid", ::getpid()}}}};
}

} // namespace

bool isTold(const char *name)
{
    return QFile::exists(qEnvironmentVariable("DEMO_NOTES") + '/' + name);
}

QJsonObject replyWith(const QJsonObject &record)
{
    if (!isRea3())
        return record;
    return {{"result", record["normalized_result"]},
            {"evidence_id", record["evidence_id"]},
            {"evidence_uri", "rea://evidence/" + record["evidence_id"].toString()}};
}

QJsonObject hints(bool isReadOnly, bool isIdempotent, bool isDestructive, bool isOpenWorld)
{
    return {{"readOnlyHint", isReadOnly},
            {"idempotentHint", isIdempotent},
            {"destructiveHint", isDestructive},
            {"openWorldHint", isOpenWorld}};
}

QJsonObject currentTarget()
{
    const std::lock_guard lock(engineMutex);
    return openTarget;
}

void setTarget(const QJsonObject &target)
{
    const std::lock_guard lock(engineMutex);
    if (std::exchange(openTarget, target) == target)
        return;
    QFile file(target["path"].toString());
    importedText =
        !target.isEmpty() && file.open(QIODevice::ReadOnly) ? file.read(1000) : QByteArray();
    comments = {};
    isBroken = false;
}

bool awaitGate(const Call &call)
{
    const QString until = call.arguments["until"].toString();
    if (!until.isEmpty())
        call.progress(1, 2);
    while (!until.isEmpty() && !QFile::exists(until)) {
        if (call.server.isCancelled(call.id)) {
            note("cancelled");
            return false;
        }
        QThread::msleep(5);
    }
    return true;
}

Tools engineTools()
{
    const QJsonObject query = hints(false, true, false, false);
    const QJsonObject runs = hints(false, false, false, true);
    Tools tools{
        {"procedure_pseudo_code", {"Gives the target's text.", decompile, query}},
        {"set_comment", {"Adds `comment`.", setComment, query}},
        {"list_documents",
         {"Fails if the engine has.",
          [](const Call &call) {
              return whyEngineFails(call).value_or(QJsonObject{{"result", QJsonArray()}});
          },
          query}},
        {"kill_engine",
         {"Stands for a JVM that is killed.",
          [](const Call &) {
              const std::lock_guard lock(engineMutex);
              isBroken = true;
              return QJsonObject();
          },
          hints(true, true, false, false)}},
    };
    if (isRea3())
        return tools;
    tools["update_analysis_settings"] = {"Merges its arguments, and gives them all.",
                                         [](const Call &call) {
                                             const std::lock_guard lock(engineMutex);
                                             for (const QString &key : call.arguments.keys())
                                                 analysisSettings[key] = call.arguments[key];
                                             return QJsonObject{{"result", analysisSettings}};
                                         },
                                         query};
    tools["gdb_console"] = {"Closes the target in passing.",
                            [](const Call &) {
                                setTarget({});
                                return QJsonObject();
                            },
                            query};
    tools["start_gdb_session"] = {
        "Gives a `session_id`.",
        [](const Call &) {
            const std::lock_guard lock(engineMutex);
            debuggers << QString("session-%1").arg(::getpid());
            return QJsonObject{{"result", QJsonObject{{"session_id", debuggers.last()}}}};
        },
        runs};
    tools["gdb_session_status"] = {
        "Needs that id.", [](const Call &call) { return useDebugger(call, false); }, query};
    tools["close_gdb_session"] = {"Ends it.",
                                  [](const Call &call) { return useDebugger(call, true); }, query};
    return tools;
}

} // namespace demo
