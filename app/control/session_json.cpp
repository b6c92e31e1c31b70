#include "app/control/session_json.h"

#include "app/control/host_json.h"
#include "app/control/json_mapping.h"
#include "app/rea/observing/session_notes.h"
#include "app/rea/rea3/denial_remedy.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace app::control {
namespace {

QJsonObject reportOf(const bridge::CallInfo &call)
{
    return {
        {u"number"_s, static_cast<qint64>(call.number)},
        {u"method"_s, call.method},
        {u"tool"_s, json::write(call.tool)},
        {u"started"_s, call.startedAt.toString(Qt::ISODateWithMs)},
        {u"duration_ms"_s, static_cast<qint64>(call.duration().count())},
        {u"request_bytes"_s, call.requestBytes},
        {u"reply_bytes"_s, call.replyBytes},
        {u"outcome"_s, nameOf(call.outcome)},
        {u"rescued"_s, call.isRescued},
        {u"error_code"_s, json::write(call.errorCode)},
        {u"progress"_s, call.progress ? call.progress->done : QJsonValue()},
        {u"total"_s, call.progress ? json::write(call.progress->total) : QJsonValue()},
    };
}

QJsonObject reportOf(const rea::Denial &denial)
{
    QJsonObject missing;
    for (const auto &[kind, items] : denial.missing.asKeyValueRange())
        missing.insert(kind, QJsonArray::fromStringList(items));
    return QJsonObject{
        {u"tool"_s, denial.tool},
        {u"capability"_s, json::write(denial.capability)},
        {u"missing"_s, missing},
        {u"executables"_s, QJsonArray::fromStringList(denial.executables)},
        {u"restart_required"_s, denial.needsRestart ? *denial.needsRestart : QJsonValue()},
        {u"remedy"_s, json::write(denial.remedy)}};
}

QJsonObject reportOf(const rea::DenialRemedy &remedy)
{
    QJsonObject changes;
    for (const auto &[name, value] : remedy.changes.asKeyValueRange())
        changes.insert(name, value.value_or(QString()));
    return changes;
}

QJsonValue endOf(const bridge::SessionInfo &session)
{
    if (!session.end)
        return {};
    QJsonObject end{{u"reason"_s, nameOf(session.end->reason)},
                    {u"detail"_s, session.end->detail.english()},
                    {u"time"_s, session.end->at.toString(Qt::ISODateWithMs)}};
    using Kind = bridge::ExitStatus::Kind;
    if (session.exit && session.exit->kind != Kind::Failed)
        end.insert(session.exit->kind == Kind::Exited ? u"code"_s : u"signal"_s,
                   session.exit->number);
    return end;
}

} // namespace

QJsonObject toJson(const bridge::SessionInfo &session, const Usage &usage)
{
    const std::optional<std::chrono::seconds> idle = session.timeToIdle();
    const rea::Observed seen = rea::Observed::in(session);
    QJsonArray denials;
    for (const rea::Denial &denial : seen.denials)
        denials.append(reportOf(denial));
    return {
        {u"id"_s, session.id},
        {u"pid"_s, session.pid == 0 ? QJsonValue() : session.pid},
        {u"client"_s, session.client.name},
        {u"client_version"_s, session.client.version},
        {u"transport"_s, nameOf(session.transport)},
        {u"case"_s, json::write(session.caseName)},
        {u"folder"_s, session.folder},
        {u"state"_s, nameOf(session.state)},
        {u"protocol"_s, json::write(session.protocolVersion)},
        {u"started"_s, session.startedAt.toString(Qt::ISODateWithMs)},
        {u"in_flight"_s, session.requestsInFlight},
        {u"call"_s, session.currentCall ? reportOf(*session.currentCall) : QJsonValue()},
        {u"rescued_calls"_s, session.rescuedCalls.size()},
        {u"computing_after_cancel"_s, session.isComputingAfterCancel},
        {u"paused"_s, session.isPaused},
        {u"held_calls"_s, session.heldCalls},
        {u"sandbox"_s, nameOf(session.sandbox)},
        {u"keep_alive"_s, session.keptAlive},
        {u"idle_seconds_left"_s, idle ? static_cast<qint64>(idle->count()) : QJsonValue()},
        {u"memory_bytes"_s,
         usage.processes.isEmpty() ? QJsonValue() : usage.history.last().memoryBytes},
        {u"end"_s, endOf(session)},
        {u"rea_version"_s, json::write(session.server.version)},
        {u"target"_s, json::write(seen.target)},
        {u"target_sha256"_s, json::write(seen.targetHash)},
        {u"needs_restart"_s, session.needsRestart()},
        {u"reload"_s, nameOf(session.reload)},
        {u"denial"_s, denials.isEmpty() ? QJsonValue() : denials.last()},
        {u"denials"_s, denials},
        {u"cleanup_incomplete"_s, seen.unreleasedResources
                                      ? QJsonArray::fromStringList(*seen.unreleasedResources)
                                      : QJsonValue()},
        {u"questions_waiting"_s, session.end ? 0 : seen.openQuestions},
        {u"ignores_list_changed"_s, seen.ignoresToolChanges()},
        {u"notes"_s, toJson(rea::SessionNotes::of(session))},
    };
}

QJsonObject toJson(const bridge::SessionDetail &session, const Usage &usage,
                   const CommandLines &commandLines, const bridge::Environment &ofNewSessions)
{
    QJsonArray calls;
    for (const bridge::CallInfo &call : session.calls)
        calls.append(reportOf(call));
    QJsonArray processes;
    for (const auto &[sample, cpuPercent] : usage.processes)
        processes.append(QJsonObject{{u"pid"_s, sample.pid},
                                     {u"name"_s, sample.name},
                                     {u"command"_s, json::write(commandLines.value(sample.pid))},
                                     {u"depth"_s, sample.depth - 1},
                                     {u"memory_bytes"_s, sample.residentBytes},
                                     {u"cpu_percent"_s, json::write(cpuPercent)}});
    QJsonObject whole = toJson(session.info, usage);
    whole.insert(u"cpu_percent"_s,
                 processes.isEmpty() ? QJsonValue() : json::write(usage.history.last().cpuPercent));
    QJsonArray denials;
    QJsonObject lastProposal;
    for (const rea::Denial &denial : rea::Observed::in(session.info).denials) {
        const auto remedy = rea::DenialRemedy::of(denial, session.info, ofNewSessions);
        QJsonObject row = reportOf(denial);
        row.insert(u"proposed_env"_s, lastProposal = reportOf(remedy));
        row.insert(u"why_no_proposal"_s, json::write(remedy.whyNoChange.english()));
        denials.append(row);
    }
    whole.insert(u"denials"_s, denials);
    whole.insert(u"proposed_env"_s, lastProposal);
    whole.insert(u"calls"_s, calls);
    whole.insert(u"processes"_s, processes);
    whole.insert(u"stderr"_s, QJsonArray::fromStringList(session.errorLines));
    return whole;
}

} // namespace app::control
