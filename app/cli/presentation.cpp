#include "app/cli/presentation.h"

#include "app/cli/terminal.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace app::presentation {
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

} // namespace

QStringList status(const QJsonValue &report)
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
         u"%1 of %2 in use"_s.arg(text(report[u"sessions"]), text(report[u"max_sessions"]))},
        {u"Token"_s, text(token[u"where"])},
    };
    if (token[u"problem"].isString())
        rows.append({QString(), text(token[u"problem"])});
    rows.append({reaRow(report[u"rea"]),
                 {u"Settings"_s, text(report[u"settings_file"])},
                 {u"Log"_s, text(report[u"log_file"])}});
    return terminal::table(rows);
}

QStringList sessions(const QJsonValue &report)
{
    QList<QStringList> rows{{u"ID"_s, u"PID"_s, u"STATE"_s, u"AGE"_s, u"IN FLIGHT"_s, u"CLIENT"_s}};
    for (const QJsonValue session : report.toArray()) {
        const qint64 age = timeOf(session[u"started"]).secsTo(QDateTime::currentDateTimeUtc());
        rows.append({text(session[u"id"]).left(shortId), text(session[u"pid"]),
                     text(session[u"state"]), terminal::duration(age), text(session[u"in_flight"]),
                     text(session[u"client"]) + u' ' + text(session[u"client_version"])});
    }
    return rows.size() == 1 ? QStringList{u"No sessions."_s} : terminal::table(rows);
}

QStringList settings(const QJsonValue &report)
{
    QList<QStringList> rows{{u"KEY"_s, u"SOURCE"_s, u"VALUE"_s}};
    for (const QJsonValue setting : report.toArray())
        rows.append({text(setting[u"key"]), text(setting[u"source"]), text(setting[u"value"]),
                     text(setting[u"problem"])});
    return terminal::table(rows);
}

QString logLine(const QString &json)
{
    QJsonObject fields = QJsonDocument::fromJson(json.toUtf8()).object();
    QStringList words{timeOf(fields.take(u"time")).toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"),
                      text(fields.take(u"level")).leftJustified(5)};
    if (fields.contains(u"session_id"))
        words.append(u'[' + text(fields.take(u"session_id")).left(shortId) + u']');
    if (fields.contains(u"source"))
        words.append(text(fields.take(u"source")) + u':');
    words.append(text(fields.take(u"msg")));
    for (const auto noise : {"service"_L1, "connection_id"_L1, "request_id"_L1})
        fields.remove(noise);
    for (auto field = fields.constBegin(); field != fields.constEnd(); ++field) {
        if (const QString value = text(field.value()); !value.isEmpty())
            words.append(field.key() + u'=' + (value.contains(u' ') ? u'"' + value + u'"' : value));
    }
    return words.join(u' ');
}

} // namespace app::presentation
