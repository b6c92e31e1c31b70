#include "app/present/wording.h"

#include "app/present/translated.h"
#include "app/rea/observing/log_line.h"
#include "app/rea/observing/observer.h"
#include "app/text/config_text.h"
#include "bridge/process/os.h"

#include <QJsonObject>
#include <QLocale>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::CallOutcome;
using bridge::EndReason;
using bridge::SessionState;

namespace app {

QString Wording::shortened(const QString &text, qsizetype longest)
{
    return escaped(
        text.size() <= longest ? text : text.first(longest / 2) + u'…' + text.last(longest / 2));
}

QString Wording::client(const bridge::SessionInfo &session)
{
    const QString name = session.client.name.isEmpty() ? tr("Unnamed client") : session.client.name;
    return (shortened(name, 36) + u' ' + shortened(session.client.version, 14)).trimmed();
}

QString Wording::target(const bridge::SessionInfo &session)
{
    return shortened(rea::Observed::in(session).targetName(), 32);
}

QString Wording::sample(const QString &path, const QString &hash)
{
    const QString name = shortened(path.section(u'/', -1), 40);
    return hash.isEmpty() ? name : u"%1 (%2)"_s.arg(name, escaped(hash.left(8)));
}

QString Wording::state(SessionState state)
{
    switch (state) {
    case SessionState::Starting:
        return tr("Starting");
    case SessionState::Idle:
        return tr("Idle");
    case SessionState::Busy:
        return tr("Working");
    case SessionState::Waiting:
        return tr("Waiting");
    case SessionState::Parked:
        return tr("Parked");
    case SessionState::Stopping:
        return tr("Stopping");
    case SessionState::Ended:
        break;
    }
    return tr("Ended");
}

QString Wording::transport(bridge::Transport transport)
{
    return transport == bridge::Transport::Http ? u"HTTP"_s : u"stdio"_s;
}

QString Wording::activity(const bridge::SessionInfo &session)
{
    if (!session.approvals.isEmpty())
        return tr("%1 needs approval").arg(shortened(session.approvals.first().tool, 60));
    if (session.isPaused && !session.end && session.state != SessionState::Parked
        && session.requestsInFlight <= session.heldCalls)
        return tr("Paused");
    return session.state == SessionState::Busy && session.currentCall ? call(*session.currentCall)
                                                                      : state(session.state);
}

QString Wording::call(const bridge::CallInfo &call)
{
    const QString text = (shortened(call.name(), 60) + u' ' + progress(call)).trimmed();
    return call.isRescued ? tr("%1 (rescued)").arg(text) : text;
}

QString Wording::ending(const bridge::SessionInfo &session)
{
    if (!session.end)
        return {};
    switch (session.end->reason) {
    case EndReason::ClosedByClient:
        return tr("Closed by the client");
    case EndReason::IdleTimeout:
        return tr("Idle for too long");
    case EndReason::Reclaimed:
        return tr("Abandoned, and its slot was needed");
    case EndReason::EndedByUser:
        return tr("Ended by you");
    case EndReason::Shutdown:
        return tr("The bridge was stopped");
    case EndReason::OutputLimit:
        return tr("Too much undelivered output");
    case EndReason::InitializeRefused:
        return tr("REA refused the handshake");
    case EndReason::ClientGone:
        return tr("The client left during the start");
    case EndReason::Restarted:
        return tr("Restarted by you");
    case EndReason::Yielded:
    case EndReason::SpareDiscarded:
        return tr("Unused, so it made room");
    case EndReason::ParkExpired:
        return tr("Parked for too long");
    case EndReason::ParkEvicted:
        return tr("Its slot was needed");
    case EndReason::ParkReplaced:
        return tr("Its case has another folder now");
    case EndReason::Replaced:
        return tr("Replaced by a new REA");
    case EndReason::CaseReset:
        return tr("Its case was reset");
    case EndReason::CaseRemoved:
        return tr("Its case was removed");
    case EndReason::Moved:
    case EndReason::MemoryLimit:
        return escaped(translated(session.end->detail));
    case EndReason::StartFailed:
        return tr("Couldn't start: %1").arg(escaped(translated(session.end->detail)));
    case EndReason::ReaExited:
        break;
    }
    return exit(session.exit.value_or(bridge::ExitStatus()));
}

QString Wording::exit(const bridge::ExitStatus &status)
{
    if (status.kind == bridge::ExitStatus::Kind::Exited)
        return tr("REA exited with code %1").arg(status.number);
    if (status.kind == bridge::ExitStatus::Kind::Signalled)
        return tr("REA was killed by %1").arg(bridge::os::signalName(status.number));
    return tr("REA failed: %1").arg(escaped(status.cause));
}

QString Wording::outcome(const bridge::CallInfo &call)
{
    switch (call.outcome) {
    case CallOutcome::Running:
        return ((call.isRescued ? tr("Rescued") : tr("Running")) + u' ' + progress(call)).trimmed();
    case CallOutcome::Done:
        return tr("Done");
    case CallOutcome::ToolError:
        return call.errorCode.isEmpty() ? tr("Tool error") : code(call.errorCode);
    case CallOutcome::ProtocolError:
        return (tr("Protocol error") + u' ' + escaped(call.errorCode)).trimmed();
    case CallOutcome::CancelledByClient:
        return tr("Cancelled by the client");
    case CallOutcome::CancelledByUser:
        return tr("Cancelled by you");
    case CallOutcome::Denied:
        return denial(call.errorCode);
    case CallOutcome::SessionEnded:
        break;
    }
    return tr("Cut short");
}

QString Wording::denial(const QString &code)
{
    const QMap<QString, QString> reasons{{u"refused_by_user"_s, tr("Refused by you")},
                                         {u"approval_timed_out"_s, tr("Not approved in time")},
                                         {u"denied_by_rule"_s, tr("Denied by a rule")},
                                         {u"denied_by_policy"_s, tr("Outside REA's permissions")}};
    return reasons.value(code, tr("Denied"));
}

QString Wording::code(const QString &code)
{
    return escaped(code.left(1).toUpper() + code.mid(1).replace(u'_', u' '));
}

QString Wording::progress(const bridge::CallInfo &call)
{
    if (!call.progress)
        return {};
    if (const std::optional<int> share = call.progress->percent())
        return percent(*share);
    return tr("(step %1)").arg(QLocale().toString(call.progress->done, 'g', 9));
}

QString Wording::logText(const QString &message, const QJsonObject &fields)
{
    QString text = message;
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        const QString value = field->isObject() || field->isArray()
                                  ? QString::fromUtf8(ConfigText::compactJson(*field))
                                  : field->toVariant().toString();
        if (!value.isEmpty() && !field.key().endsWith(u"_id") && field.key() != u"source")
            text +=
                u' ' + field.key() + u'=' + (value.contains(u' ') ? u'"' + value + u'"' : value);
    }
    return escaped(text);
}

QString Wording::errorLine(const QString &line)
{
    const std::optional<bridge::LogEntry> record = rea::parseLogLine(line);
    if (!record)
        return escaped(line);
    // A stack trace reads best on lines of its own, below the rest.
    QJsonObject fields = record->fields;
    QJsonObject error = fields.value(u"err").toObject();
    const QString stack = (fields.contains(u"stack") ? fields : error).take(u"stack").toString();
    if (fields.value(u"err").isObject())
        fields.insert(u"err"_s, error);
    QStringList lines{u"%1 %2 %3"_s
                          .arg(record->time.time().toString(),
                               QString(nameOf(record->level)).leftJustified(5),
                               logText(record->message, fields))
                          .trimmed()};
    for (const QString &frame : stack.split(u'\n', Qt::SkipEmptyParts))
        lines << u"    "_s + escaped(frame);
    return lines.join(u'\n');
}

QString Wording::moment(const QDateTime &time)
{
    const QDateTime local = time.toLocalTime();
    return local.toString(local.date() == QDate::currentDate() ? u"HH:mm" : u"yyyy-MM-dd HH:mm");
}

QString Wording::duration(std::chrono::seconds time)
{
    const qint64 seconds = std::max<qint64>(0, time.count());
    const auto padded = [](qint64 value) {
        return QString::number(value % 60).rightJustified(2, u'0');
    };
    if (time < 1min)
        return tr("%1 s").arg(seconds);
    if (time < 1h)
        return tr("%1 min %2 s").arg(seconds / 60).arg(padded(seconds));
    return tr("%1 h %2 min").arg(seconds / 3600).arg(padded(seconds / 60));
}

QString Wording::shortDuration(std::chrono::milliseconds time)
{
    if (time < 1s)
        return tr("%1 ms").arg(time.count());
    if (time < 10s)
        return tr("%1 s").arg(
            QLocale().toString(std::chrono::duration<double>(time).count(), 'f', 1));
    return duration(std::chrono::floor<std::chrono::seconds>(time));
}

QString Wording::bytes(qint64 count)
{
    constexpr qint64 mebibyte = qint64{1} << 20;
    const bool omitsDecimal = count >= 100 * mebibyte && count < 1024 * mebibyte;
    return count < 1024 ? tr("%1 B").arg(count)
                        : QLocale().formattedDataSize(count, omitsDecimal ? 0 : 1);
}

QString Wording::percent(double value)
{
    return tr("%1%").arg(qRound(value));
}

} // namespace app
