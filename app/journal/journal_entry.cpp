#include "app/journal/journal_entry.h"

#include "bridge/base/utf8.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace app {

void JournalEntry::setSubject(const QString &path, const QString &hash)
{
    if (hash.isEmpty())
        return;
    // A record's id doesn't depend on the path, so one record can stand for a file and its copy.
    if (!path.isEmpty() && (hash != targetHash || target.isEmpty()))
        target = path;
    else if (hash != targetHash && !targetHash.isEmpty())
        target.clear();
    targetHash = hash;
}

QJsonObject JournalEntry::toJson() const
{
    const auto numberOrNull = [](std::optional<qint64> number) {
        return number ? *number : QJsonValue();
    };
    QJsonValue shownArguments;
    if (isCall() && areArgumentsCut)
        shownArguments = arguments;
    else if (isCall()) // The brackets let any JSON value be parsed, and not only an object.
        shownArguments = bridge::decodeJson('[' + arguments.toUtf8() + ']')[0];
    return {{u"id"_s, id},
            {u"time"_s, timeText()},
            {u"kind"_s, kind},
            {u"case"_s, textOrNull(caseName)},
            {u"session"_s, textOrNull(session)},
            {u"client"_s, textOrNull(client)},
            {u"tool"_s, textOrNull(tool)},
            {u"arguments"_s, shownArguments},
            {u"arguments_cut"_s, areArgumentsCut},
            {u"target"_s, textOrNull(target)},
            {u"target_sha256"_s, textOrNull(targetHash)},
            {u"outcome"_s, textOrNull(outcome)},
            {u"error_code"_s, textOrNull(errorCode)},
            {u"duration_ms"_s, numberOrNull(durationMs)},
            {u"reply_bytes"_s, numberOrNull(replyBytes)},
            {u"evidence_id"_s, textOrNull(evidenceId)},
            {u"detail"_s, textOrNull(detail)},
            {u"reused"_s, isReused},
            {u"imported"_s, isImported()}};
}

} // namespace app
