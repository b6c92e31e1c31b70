#pragma once

#include "app/control/report.h"
#include "app/health/host_checks.h"

#include <QCoreApplication>

/// The reports about the host that several commands share, or that `RunningHost` reads.
namespace app::control {

struct FindingReport : Report<Finding>
{
    using Report::Report;
    REPORT_FIELD(QString, level, "level", nameOf(source.level));
    REPORT_FIELD(QString, title, "title", source.title.english());
    REPORT_FIELD(QString, detail, "detail", source.detail.english());
    REPORT_FIELD(OrNull, remedy, "remedy", source.remedy);
};

struct ReaReport : Report<bridge::Result<FoundRea>>
{
    using Report::Report;
    REPORT_FIELD(bool, isFound, "found", source.has_value());
    REPORT_FIELD_IF(source, QString, path, "path", source->launch.program);
    REPORT_FIELD_IF(source, OrNull, version, "version", source->version);
    REPORT_FIELD_IF(source, OrNull, node, "node", source->node);
    REPORT_FIELD_IF(!source, QString, problem, "problem", source.error().english());
};

struct TokenReport : Report<TokenStatus>
{
    using Report::Report;
    REPORT_FIELD(QString, token, "token", source.value);
    REPORT_FIELD(QString, storage, "storage", source.sourceName());
};

struct TokenStorageReport : Report<TokenStatus>
{
    using Report::Report;
    REPORT_FIELD(QString, storage, "storage", source.sourceName());
    REPORT_FIELD(QString, where, "where", source.sourceDescription.english());
    REPORT_FIELD_IF(!source.problem.isEmpty(), OrNull, problem, "problem", source.problem);
};

/// What `status` reports on.
struct StatusFacts : HostChecks
{
    QString settingsFile;
    QString logFile;
    bool isForTerminal = false;

    QString stateName() const;
    /// Returns the host's own problem, or else the worst finding, in words.
    QString problem() const;
    bridge::Result<FoundRea> foundRea() const;
};

struct StatusReport : Report<StatusFacts>
{
    using Report::Report;
    REPORT_FIELD(bool, isRunning, "running", true);
    REPORT_FIELD(qint64, pid, "pid", QCoreApplication::applicationPid());
    REPORT_FIELD(QString, version, "version", QCoreApplication::applicationVersion());
    REPORT_FIELD(QString, state, "state", source.stateName());
    REPORT_FIELD(bool, isPaused, "paused", source.host.isPaused);
    REPORT_FIELD(bool, isHealthy, "healthy",
                 source.host.isListening() && !worstOf(source.findings()));
    REPORT_FIELD(OrNull, url, "url",
                 source.host.hasSettings ? source.host.settings.url() : QString());
    REPORT_FIELD(OrNull, problem, "problem", source.problem());
    /// The terminal has rows of their own for the token and for REA, and shows no problem twice.
    REPORT_FIELD_IF(source.isForTerminal, bool, problemHasOwnRow, "problem_has_own_row",
                    source.isWorstAboutTokenOrRea());
    REPORT_FIELD(qint64, slotsTaken, "sessions", source.slotsTaken());
    REPORT_FIELD(qint64, maxSessions, "max_sessions", source.host.settings.slotLimits.maxSessions);
    REPORT_FIELD(qint64, allSlots, "slots", source.host.settings.slotLimits.all());
    REPORT_FIELD(TokenStorageReport, token, "token", source.host.token);
    REPORT_FIELD(ReaReport, rea, "rea", source.foundRea());
    REPORT_FIELD(QString, settingsFile, "settings_file", source.settingsFile);
    REPORT_FIELD(QString, logFile, "log_file", source.logFile);
};

struct StopReport : Report<bridge::Text>
{
    using Report::Report;
    REPORT_FIELD(OrNull, unsaved, "unsaved", source);
};

struct WindowReport : Report<bool>
{
    using Report::Report;
    REPORT_FIELD(bool, isShown, "shown", source);
};

} // namespace app::control
