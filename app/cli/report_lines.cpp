#include "app/cli/report_lines.h"

#include "app/cli/terminal.h"
#include "app/platform/files.h"
#include "app/present/wording.h"
#include "app/rea/observing/log_line.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace app::cli {
namespace {

constexpr qsizetype shortId = 8;

QString text(const QJsonValue &value)
{
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 16) : value.toString();
}

QDateTime timeOf(const QJsonValue &value)
{
    return QDateTime::fromString(value.toString(), Qt::ISODateWithMs);
}

QStringList reaRow(const QJsonValue &rea)
{
    return {u"REA"_s, rea[u"found"].toBool() ? text(rea[u"path"]) + u' ' + text(rea[u"version"])
                                             : text(rea[u"problem"])};
}

QString bytesText(const QJsonValue &count)
{
    return count.isDouble() ? Wording::bytes(count.toInteger()) : QString();
}

QString cpuText(const QJsonValue &percent)
{
    return percent.isDouble() ? Wording::percent(percent.toDouble()) : QString();
}

QString durationText(const QJsonValue &call)
{
    return Wording::shortDuration(std::chrono::milliseconds(call[u"duration_ms"].toInteger()));
}

QString clientText(const QJsonValue &session)
{
    return text(session[u"client"]) + u' ' + text(session[u"client_version"]);
}

QString ageText(const QJsonValue &session)
{
    const QDateTime until = session[u"end"].isObject() ? timeOf(session[u"end"][u"time"])
                                                       : QDateTime::currentDateTimeUtc();
    return Wording::duration(std::chrono::seconds(timeOf(session[u"started"]).secsTo(until)));
}

QString timeoutText(const QJsonValue &session)
{
    const QJsonValue left = session[u"idle_seconds_left"];
    if (left.isDouble())
        return Wording::duration(std::chrono::seconds(left.toInteger()));
    return session[u"keep_alive"].toBool() ? u"kept alive"_s : QString();
}

/// Gives the current call, or why the session ended, or else the title of its first note.
QString activityText(const QJsonValue &session)
{
    const QJsonValue call = session[u"call"];
    if (!call.isObject())
        return text(session[u"end"].isObject() ? session[u"end"][u"detail"]
                                               : session[u"notes"][0][u"title"]);
    QString progress = text(call[u"progress"]);
    if (call[u"total"].isDouble())
        progress += u'/' + text(call[u"total"]);
    return QStringList{text(call[u"tool"].isString() ? call[u"tool"] : call[u"method"]), progress,
                       u'(' + durationText(call)
                           + (call[u"rescued"].toBool() ? ", rescued)"_L1 : ")"_L1)}
        .join(u' ')
        .simplified();
}

QString proposalText(const QJsonValue &denial, const QString &caseName)
{
    const QString call = (text(denial[u"tool"]) + u' '
                          + denial[u"executables"].toVariant().toStringList().join(u", "))
                             .trimmed();
    const QJsonObject proposal = denial[u"proposed_env"].toObject();
    if (proposal.isEmpty())
        return u"No change is proposed for %1. %2"_s.arg(call, text(denial[u"why_no_proposal"]));
    QStringList words{u"To allow %1 in new sessions: rea-bridge env set"_s.arg(call)};
    if (!caseName.isEmpty())
        words << u"--case"_s << caseName;
    for (const QString &name : proposal.keys())
        words << name << shellWord(text(proposal[name]));
    return words.join(u' ');
}

} // namespace

QStringList statusLines(const QJsonValue &report)
{
    if (!report[u"running"].toBool())
        return terminal::table({{u"Host"_s, u"not running; start it with: rea-bridge serve"_s},
                                reaRow(report[u"rea"])});

    const QJsonValue token = report[u"token"];
    QList<QStringList> rows{
        {u"Host"_s, u"%1 (pid %2, version %3)"_s.arg(text(report[u"state"]), text(report[u"pid"]),
                                                     text(report[u"version"]))},
        {u"URL"_s, text(report[u"url"])},
        {u"Health"_s, report[u"healthy"].toBool() ? u"ok"_s : u"needs attention"_s},
        {u"Sessions"_s,
         u"%1 of %2 in use"_s.arg(text(report[u"sessions"]), text(report[u"slots"]))},
        {u"Token"_s, text(token[u"where"])},
    };
    if (report[u"problem"].isString() && !report[u"problem_has_own_row"].toBool())
        rows.insert(3, {QString(), text(report[u"problem"])});
    if (report[u"paused"].toBool())
        rows.insert(1, {u"Paused"_s, u"tool calls are held until: rea-bridge resume"_s});
    if (token[u"problem"].isString())
        rows.append({QString(), text(token[u"problem"])});
    rows.append({reaRow(report[u"rea"]),
                 {u"Settings"_s, text(report[u"settings_file"])},
                 {u"Log"_s, text(report[u"log_file"])}});
    return terminal::table(rows);
}

QStringList sessionListLines(const QJsonValue &report)
{
    QList<QStringList> rows{{u"ID"_s, u"CLIENT"_s, u"CASE"_s, u"STATE"_s, u"PID"_s, u"AGE"_s,
                             u"MEMORY"_s, u"TIMEOUT"_s, u"TARGET"_s, u"ACTIVITY"_s}};
    for (const QJsonValue session : report.toArray())
        rows.append({text(session[u"id"]).left(shortId), clientText(session),
                     text(session[u"case"]), text(session[u"state"]), text(session[u"pid"]),
                     ageText(session), bytesText(session[u"memory_bytes"]), timeoutText(session),
                     QFileInfo(text(session[u"target"])).fileName(), activityText(session)});
    // The column of cases is left out while no session is in one.
    constexpr qsizetype caseColumn = 2;
    if (std::all_of(rows.begin() + 1, rows.end(),
                    [](const QStringList &row) { return row[caseColumn].isEmpty(); })) {
        for (QStringList &row : rows)
            row.removeAt(caseColumn);
    }
    return rows.size() == 1 ? QStringList{u"No sessions."_s} : terminal::table(rows);
}

QStringList sessionLines(const QJsonValue &report)
{
    QList<QStringList> facts{
        {u"Session"_s, text(report[u"id"])},
        {u"Client"_s, clientText(report)},
        {u"Transport"_s, text(report[u"transport"])},
        {u"REA"_s, text(report[u"rea_version"])},
        {u"Protocol"_s, text(report[u"protocol"])},
        {u"Case"_s, text(report[u"case"])},
        {u"Folder"_s, text(report[u"folder"])},
        {u"Target"_s, text(report[u"target"])},
        {u"State"_s, text(report[u"state"])},
        {u"Activity"_s, activityText(report)},
        {u"Exit code"_s, text(report[u"end"][u"code"])},
        {u"Signal"_s, text(report[u"end"][u"signal"])},
        {u"Age"_s, ageText(report)},
        {u"Timeout"_s, timeoutText(report)},
        {u"Memory"_s, bytesText(report[u"memory_bytes"])},
        {u"CPU"_s, cpuText(report[u"cpu_percent"])},
    };
    facts.removeIf([](const QStringList &fact) { return fact.last().isEmpty(); });
    QStringList lines = terminal::table(facts);
    for (const QJsonValue note : report[u"notes"].toArray())
        lines << QString()
              << u"%1: %2 %3"_s.arg(text(note[u"title"]), text(note[u"detail"]),
                                    text(note[u"remedy"]));
    for (const QJsonValue denial : report[u"denials"].toArray())
        lines << proposalText(denial, text(report[u"case"]));
    const auto addTable = [&lines](const QList<QStringList> &rows) {
        if (rows.size() > 1)
            lines << QString() << terminal::table(rows);
    };

    QList<QStringList> calls{
        {u"CALL"_s, u"METHOD"_s, u"TOOL"_s, u"DURATION"_s, u"SENT"_s, u"RECEIVED"_s, u"OUTCOME"_s}};
    for (const QJsonValue call : report[u"calls"].toArray())
        calls.append({text(call[u"number"]), text(call[u"method"]), text(call[u"tool"]),
                      durationText(call), bytesText(call[u"request_bytes"]),
                      bytesText(call[u"reply_bytes"]), text(call[u"outcome"]),
                      text(call[u"error_code"])});
    addTable(calls);

    QList<QStringList> processes{{u"PROCESS"_s, u"PID"_s, u"MEMORY"_s, u"CPU"_s, u"COMMAND"_s}};
    for (const QJsonValue process : report[u"processes"].toArray())
        processes.append({u"  "_s.repeated(process[u"depth"].toInt()) + text(process[u"name"]),
                          text(process[u"pid"]), bytesText(process[u"memory_bytes"]),
                          cpuText(process[u"cpu_percent"]), text(process[u"command"])});
    addTable(processes);

    QList<QStringList> errors{{u"STDERR"_s}};
    for (const QJsonValue line : report[u"stderr"].toArray())
        errors.append({Wording::errorLine(text(line))});
    addTable(errors);
    return lines;
}

QString logLine(const QString &json)
{
    QJsonObject fields = QJsonDocument::fromJson(json.toUtf8()).object();
    fields.remove(u"service");
    bridge::LogEntry entry{
        .time = timeOf(fields.take(u"time")),
        .level =
            bridge::logLevelNamed(text(fields.take(u"level"))).value_or(bridge::LogLevel::Info),
        .message = text(fields.take(u"msg"))};
    entry.fields = fields;
    entry = rea::unwrapped(entry);
    QStringList words{entry.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"),
                      QString(nameOf(entry.level)).leftJustified(5)};
    if (fields.contains(u"session_id"))
        words.append(u'[' + text(fields[u"session_id"]).left(shortId) + u']');
    if (fields.contains(u"source"))
        words.append(text(fields[u"source"]) + u':');
    words.append(Wording::logText(entry.message, entry.fields));
    return words.join(u' ');
}

} // namespace app::cli
