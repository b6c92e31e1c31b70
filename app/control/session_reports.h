#pragma once

#include "app/control/host_reports.h"
#include "app/host/guard_operations.h"
#include "app/monitor/usage_meter.h"
#include "app/rea/observing/session_notes.h"
#include "app/rea/rea3/denial_remedy.h"

/// The reports about sessions that several commands share.
namespace app::control {

struct CallReport : Report<bridge::CallInfo>
{
    using Report::Report;
    REPORT_FIELD(qint64, number, "number", source.number);
    REPORT_FIELD(QString, method, "method", source.method);
    REPORT_FIELD(OrNull, tool, "tool", source.tool);
    REPORT_FIELD(QDateTime, startedAt, "started", source.startedAt);
    REPORT_FIELD(qint64, durationMs, "duration_ms", source.duration().count());
    REPORT_FIELD(qint64, requestBytes, "request_bytes", source.requestBytes);
    REPORT_FIELD(qint64, replyBytes, "reply_bytes", source.replyBytes);
    REPORT_FIELD(QString, outcome, "outcome", nameOf(source.outcome));
    REPORT_FIELD(bool, isRescued, "rescued", source.isRescued);
    REPORT_FIELD(OrNull, errorCode, "error_code", source.errorCode);
    REPORT_FIELD(std::optional<double>, progress, "progress",
                 source.progress ? std::optional(source.progress->done) : std::nullopt);
    REPORT_FIELD(std::optional<double>, total, "total",
                 source.progress ? source.progress->total : std::nullopt);
};

struct DenialReport : Report<rea::Denial>
{
    using Report::Report;
    REPORT_FIELD(QString, tool, "tool", source.tool);
    REPORT_FIELD(OrNull, capability, "capability", source.capability);
    REPORT_FIELD(QJsonObject, missing, "missing", objectOf(source.missing));
    REPORT_FIELD(QStringList, executables, "executables", source.executables);
    REPORT_FIELD(std::optional<bool>, needsRestart, "restart_required", source.needsRestart);
    REPORT_FIELD(OrNull, remedy, "remedy", source.remedy);
};

/// How a session ended, and how its REA did.
struct Ending : bridge::SessionEnd
{
    bridge::ExitStatus exit;
};

struct EndReport : Report<Ending>
{
    using Report::Report;
    using Kind = bridge::ExitStatus::Kind;
    REPORT_FIELD(QString, reason, "reason", nameOf(source.reason));
    REPORT_FIELD(QString, detail, "detail", source.detail.english());
    REPORT_FIELD(QDateTime, time, "time", source.at);
    REPORT_FIELD_IF(source.exit.kind == Kind::Exited, std::optional<qint64>, exitCode, "code",
                    source.exit.number);
    REPORT_FIELD_IF(source.exit.kind == Kind::Signalled, std::optional<qint64>, exitSignal,
                    "signal", source.exit.number);
};

/// What a report on a session is written from. The usage is empty unless it was measured.
struct SessionFacts : bridge::SessionInfo
{
    SessionFacts(const bridge::SessionInfo &session = {}, const Usage &usage = {})
        : SessionInfo(session)
        , seen(rea::Observed::in(session))
    {
        if (const auto left = timeToIdle())
            idleSecondsLeft = left->count();
        if (!usage.processes.isEmpty() && reaCountedUnder.isEmpty())
            memoryBytes = usage.history.last().memoryBytes;
        if (end)
            ending = {*end, exit.value_or(bridge::ExitStatus())};
    }

    rea::Observed seen;
    std::optional<qint64> idleSecondsLeft;
    std::optional<qint64> memoryBytes;
    std::optional<Ending> ending;
};

struct SessionReport : Report<SessionFacts>
{
    using Report::Report;
    REPORT_FIELD(QString, id, "id", source.id);
    REPORT_FIELD(std::optional<qint64>, pid, "pid",
                 source.pid == 0 ? std::nullopt : std::optional(source.pid));
    REPORT_FIELD(QStringList, sharesReaWith, "shares_rea_with", source.sharesReaWith);
    REPORT_FIELD(QString, client, "client", source.client.name);
    REPORT_FIELD(QString, clientVersion, "client_version", source.client.version);
    REPORT_FIELD(QString, transport, "transport", nameOf(source.transport));
    REPORT_FIELD(OrNull, caseName, "case", source.caseName);
    REPORT_FIELD(QString, folder, "folder", source.folder);
    REPORT_FIELD(QString, state, "state", nameOf(source.state));
    REPORT_FIELD(OrNull, protocol, "protocol", source.protocolVersion);
    REPORT_FIELD(QDateTime, startedAt, "started", source.startedAt);
    REPORT_FIELD(qint64, requestsInFlight, "in_flight", source.requestsInFlight);
    REPORT_FIELD(std::optional<CallReport>, call, "call", source.currentCall);
    REPORT_FIELD(qint64, rescuedCalls, "rescued_calls", source.rescuedCalls.size());
    REPORT_FIELD(bool, isComputing, "computing_after_cancel", source.isComputingAfterCancel);
    REPORT_FIELD(bool, isPaused, "paused", source.isPaused);
    REPORT_FIELD(qint64, heldCalls, "held_calls", source.heldCalls);
    REPORT_FIELD(QString, sandbox, "sandbox", nameOf(source.sandbox));
    REPORT_FIELD(bool, isKeptAlive, "keep_alive", source.keptAlive);
    REPORT_FIELD(std::optional<qint64>, secondsLeft, "idle_seconds_left", source.idleSecondsLeft);
    REPORT_FIELD(std::optional<qint64>, memoryBytes, "memory_bytes", source.memoryBytes);
    REPORT_FIELD(std::optional<EndReport>, end, "end", source.ending);
    REPORT_FIELD(OrNull, reaVersion, "rea_version", source.server.version);
    REPORT_FIELD(OrNull, target, "target", source.seen.target);
    REPORT_FIELD(OrNull, targetHash, "target_sha256", source.seen.targetHash);
    REPORT_FIELD(bool, needsRestart, "needs_restart", source.needsRestart());
    REPORT_FIELD(QString, reload, "reload", nameOf(source.reload));
    REPORT_FIELD(QList<DenialReport>, denials, "denials", source.seen.denials);
    REPORT_FIELD(std::optional<DenialReport>, lastDenial, "denial",
                 denials.isEmpty() ? std::nullopt : std::optional(denials.last()));
    REPORT_FIELD(std::optional<QStringList>, unreleased, "cleanup_incomplete",
                 source.seen.unreleasedResources);
    REPORT_FIELD(qint64, questions, "questions_waiting",
                 source.end ? 0 : source.seen.openQuestions);
    REPORT_FIELD(bool, ignoresChanges, "ignores_list_changed", source.seen.ignoresToolChanges());
    REPORT_FIELD(QList<FindingReport>, notes, "notes", rea::SessionNotes::of(source));
};

struct PendingCallReport : Report<PendingCall>
{
    using Report::Report;
    REPORT_FIELD(QString, id, "id", source.approval.id);
    REPORT_FIELD(QString, session, "session", source.session.id);
    REPORT_FIELD(QString, client, "client", source.session.client.name);
    REPORT_FIELD(OrNull, caseName, "case", source.session.caseName);
    REPORT_FIELD(QString, folder, "folder", source.session.folder);
    REPORT_FIELD(QString, sandbox, "sandbox", nameOf(source.session.sandbox));
    REPORT_FIELD(QString, tool, "tool", source.approval.tool);
    REPORT_FIELD(OrNull, rawRequest, "raw_request",
                 source.arguments().isUndefined() ? QString::fromUtf8(source.approval.request)
                                                  : QString());
    REPORT_FIELD(QJsonValue, arguments, "arguments",
                 rawRequest.isEmpty() ? source.arguments() : QJsonValue());
    REPORT_FIELD(QString, rule, "rule", source.approval.rule);
    REPORT_FIELD(bool, isRestore, "restore", source.approval.isRestore);
    REPORT_FIELD(QDateTime, askedAt, "time", source.approval.askedAt);
    REPORT_FIELD(qint64, secondsLeft, "seconds_left", source.timeLeft().count());
};

} // namespace app::control
