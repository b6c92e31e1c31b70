#include "app/present/journal_text.h"

#include "app/journal/notes.h"
#include "app/platform/files.h"
#include "app/present/session_text.h"
#include "app/present/wording.h"
#include "app/text/json_tokens.h"
#include "bridge/base/utf8.h"
#include "bridge/model/session_info.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::CallOutcome;

namespace app {

QString JournalText::subject(const JournalEntry &entry)
{
    if (entry.isCall())
        return Wording::escaped(entry.tool);
    const QMap<QString, QString> events{
        {u"parked"_s, tr("REA was parked")},
        {u"handed_over"_s, tr("REA was handed over")},
        {u"park_ended"_s, tr("The parked REA was stopped")},
        {u"replaced"_s, tr("REA was replaced")},
        {u"restored"_s, tr("The saved state was restored")},
        {u"restore_failed"_s, tr("The restore was incomplete")},
        {u"save_failed"_s, tr("The Evidence wasn't saved")},
        {u"variables_changed"_s, tr("Variables were changed")},
        {u"reset"_s, tr("The case was reset")},
        {JournalEntry::noteKind, tr("Note")},
        {u"note_edited"_s, tr("A note was changed")},
        {u"note_removed"_s, tr("A note was removed")},
        {JournalEntry::evidenceKind, tr("Evidence was added")},
        {u"rules_changed"_s, tr("Rules were changed")},
        {u"guard_changed"_s, tr("The guard's settings were changed")},
        {u"denied_by_rule"_s, tr("A rule denied a call")},
        {u"denied_by_policy"_s, tr("A call was outside REA's permissions")},
        {JournalEntry::importKind, tr("The case was imported")},
        {u"edits_accepted"_s, tr("You accepted the imported edits")},
        {u"approval_asked"_s, tr("You were asked about a call")},
        {u"approved"_s, tr("You approved a call")},
        {u"approved_for_session"_s, tr("You approved a tool for the session")},
        {u"refused_by_user"_s, tr("You refused a call")},
        {u"approval_timed_out"_s, tr("A call wasn't approved in time")},
        {u"client_left"_s, tr("A held call's client left")},
        {u"paused"_s, tr("The session was paused")},
        {u"resumed"_s, tr("The session was resumed")},
        {u"runaway"_s, tr("The session made very many calls")},
        {u"memory_near_limit"_s, tr("The memory limit was near")},
        {u"memory_limit"_s, tr("The memory limit was passed")},
        {JournalEntry::sessionKind, tr("A session ended")}};
    const QString event = events.value(entry.kind, Wording::escaped(entry.kind));
    return entry.tool.isEmpty() ? event : tr("%1: %2").arg(event, Wording::escaped(entry.tool));
}

QString JournalText::title(const JournalEntry &entry, qsizetype longest)
{
    const QByteArray json =
        entry.isCall() ? entry.arguments.left(4 * longest).toUtf8() : QByteArray();
    QStringList values;
    for (JsonTokens tokens(json); tokens.next();) {
        // A path's folders would leave no room for the rest.
        const QString value = QString::fromUtf8(tokens.text());
        if (tokens.kind() == JsonTokens::Kind::String)
            values.append(isAbsolutePath(value) ? value.section(u'/', -1) : value);
    }
    const QString tool = Wording::shortened(entry.tool, 60);
    return values.isEmpty()
               ? tool
               : tr("%1: %2").arg(tool, Wording::shortened(values.join(u", "), longest));
}

QString JournalText::author(const QString &name, bool isImported)
{
    if (name == Notes::user)
        return isImported ? tr("The package's sender") : tr("You");
    return isImported ? tr("%1 (imported)").arg(Wording::shortened(name, 30))
                      : Wording::shortened(name, 30);
}

QString JournalText::outcome(const JournalEntry &entry)
{
    if (!entry.isCall())
        return {};
    if (entry.outcome == JournalEntry::interrupted)
        return tr("Interrupted");
    for (int each = 0; each <= static_cast<int>(CallOutcome::SessionEnded); ++each) {
        if (entry.outcome == nameOf(CallOutcome(each)))
            return Wording::outcome({.outcome = CallOutcome(each), .errorCode = entry.errorCode});
    }
    return Wording::escaped(entry.outcome);
}

QString JournalText::arguments(const JournalEntry &entry)
{
    const QJsonDocument parsed = bridge::decodeJson(entry.arguments.toUtf8());
    QStringList lines =
        (parsed.isNull() ? entry.arguments : QString::fromUtf8(parsed.toJson().trimmed()))
            .split(u'\n');
    std::transform(lines.begin(), lines.end(), lines.begin(), Wording::escaped);
    if (entry.areArgumentsCut)
        lines << tr("The arguments were too long to keep whole.");
    return lines.join(u'\n');
}

QString JournalText::details(const JournalEntry &entry)
{
    QStringList lines;
    if (entry.isCall())
        lines << arguments(entry);
    if (!entry.detail.isEmpty())
        lines << Wording::escaped(entry.detail);
    if (!lines.isEmpty())
        lines << QString();
    const QList<std::pair<QString, QString>> facts{
        {tr("Time: %1"), entry.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss")},
        {tr("Imported: %1"), entry.isImported() ? Wording::moment(entry.importedAt) : QString()},
        {tr("Error code: %1"), entry.errorCode},
        {tr("Target: %1"), SessionText::fromHome(entry.target)},
        {tr("SHA-256: %1"), entry.targetHash},
        {tr("Evidence: %1"), entry.evidenceId},
        {tr("Reply: %1"), entry.replyBytes ? Wording::bytes(*entry.replyBytes) : QString()},
        {tr("Session: %1"), SessionText::dotted({bridge::shortIdOf(entry.session), entry.client})}};
    for (const auto &[pattern, value] : facts) {
        if (!value.isEmpty())
            lines << pattern.arg(Wording::escaped(value));
    }
    return lines.join(u'\n');
}

} // namespace app
