#include "app/cli/host_command.h"
#include "app/platform/os.h"
#include "app/present/wording.h"
#include "app/rea/observing/log_line.h"
#include "bridge/log/log.h"
#include "bridge/model/session_info.h"

#include <QFileInfo>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace app::cli {
namespace {

Reply handleLogs(Operations &operations, const Call &call)
{
    bridge::Log &log = operations.host.log();
    const auto sendNewLines = [&log, call, lastSent = std::make_shared<quint64>(0)] {
        for (const bridge::LogEntry &entry : log.since(*lastSent)) {
            call.sendItem(QString::fromUtf8(entry.toJsonLine(log.service())));
            *lastSent = entry.sequence;
        }
    };
    sendNewLines();
    if (!call.flag(u"follow"))
        return finished(emptyAnswer());
    QObject::connect(&log, &bridge::Log::entriesAdded, call.context, sendNewLines);
    QObject::connect(&operations.host, &HostOperations::finished, call.context, sendNewLines);
    return replyWhenFinished(operations.host, call);
}

QString logLine(const QString &json)
{
    QJsonObject fields = QJsonDocument::fromJson(json.toUtf8()).object();
    fields.remove(u"service");
    bridge::LogEntry entry{.time = control::fromJson<QDateTime>(fields.take(u"time")),
                           .level = bridge::logLevelNamed(fields.take(u"level").toString())
                                        .value_or(bridge::LogLevel::Info),
                           .message = fields.take(u"msg").toString()};
    entry.fields = fields;
    entry = rea::unwrapped(entry);
    QStringList words{entry.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"),
                      QString(nameOf(entry.level)).leftJustified(5)};
    if (fields.contains(u"session_id"))
        words.append(u'[' + bridge::shortIdOf(fields[u"session_id"].toString()) + u']');
    if (fields.contains(u"source"))
        words.append(fields[u"source"].toString() + u':');
    words.append(Wording::logText(entry.message, entry.fields));
    return words.join(u' ');
}

ExitCode runLogs(const Invocation &invocation)
{
    const auto printLine = [&invocation](const QJsonValue &item) {
        const QString line = item.toString();
        return invocation.json ? os::writeAll(os::Stream::Out, line.toUtf8())
                               : terminal::print(logLine(line));
    };
    const Answer answer =
        ask(invocation, invocation.flag(u"follow") ? Wait::Forever : Wait::Briefly, printLine);
    if (answer)
        return ExitCode::Done;
    const QString &file = invocation.paths.logFile;
    if (answer.error().code() == bridge::ErrorCode::NoHost && QFileInfo::exists(file))
        return fail(
            answer.error().reworded(u"No host is running. The last one's log is "_s + file));
    return fail(answer.error());
}

} // namespace

Command logsCommand()
{
    return {"logs",
            "Print the recent log",
            {flag("follow", "-f,--follow", "Keep printing new lines"), jsonOption},
            runLogs,
            handleLogs};
}

} // namespace app::cli
