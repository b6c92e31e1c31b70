#include "app/handover/package_format.h"

#include <QJsonArray>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace app::package {

namespace {

QDateTime timeOf(const QJsonValue &text)
{
    return QDateTime::fromString(text.toString(), Qt::ISODateWithMs);
}

std::optional<qint64> numberIn(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(value.toInteger()) : std::nullopt;
}

} // namespace

QJsonObject Info::toJson() const
{
    return {{u"format"_s, format},
            {u"name"_s, name},
            {u"exported"_s, JournalEntry::textOfTime(exportedAt)},
            {u"home"_s, home},
            {u"versions"_s, QJsonArray::fromStringList(versions)},
            {u"left_out"_s, QJsonObject{{u"captures"_s, leftOut.captures},
                                        {u"records"_s, leftOut.records},
                                        {u"unknowns"_s, leftOut.unknowns},
                                        {u"edits"_s, leftOut.edits}}}};
}

Info Info::fromJson(const QJsonObject &fields)
{
    const auto leftOut = [&fields](QStringView key) {
        return fields[u"left_out"][key].toInteger();
    };
    return {fields[u"format"].toInt(),
            fields[u"name"].toString(),
            timeOf(fields[u"exported"]),
            fields[u"home"].toString().left(1000),
            fields[u"versions"].toVariant().toStringList().mid(0, 100),
            {leftOut(u"captures"), leftOut(u"records"), leftOut(u"unknowns"), leftOut(u"edits")}};
}

QJsonObject Sample::toJson() const
{
    QJsonObject fields = known.sample.toJson();
    fields.insert(u"bytes"_s, bytes ? *bytes : QJsonValue());
    fields.insert(u"opened"_s, JournalEntry::textOrNull(JournalEntry::textOfTime(known.opened)));
    fields.insert(u"closed"_s, known.isClosed);
    fields.insert(u"last_used"_s, JournalEntry::textOfTime(known.lastUsed));
    return fields;
}

Sample Sample::fromJson(const QJsonObject &fields)
{
    return {{.sample = bridge::Sample::fromJson(fields),
             .opened = timeOf(fields[u"opened"]),
             .isClosed = fields[u"closed"].toBool(),
             .lastUsed = timeOf(fields[u"last_used"])},
            numberIn(fields[u"bytes"])};
}

QJsonObject jsonOf(const JournalEntry &row)
{
    QJsonObject fields = row.toJson();
    fields.remove(u"case");
    fields.insert(u"arguments"_s, row.arguments);
    fields.insert(u"reaches_out"_s, row.reachesOut ? *row.reachesOut : QJsonValue());
    return fields;
}

JournalEntry rowIn(const QJsonObject &fields)
{
    const auto text = [&fields](QStringView key) { return fields[key].toString(); };
    const QJsonValue reachesOut = fields[u"reaches_out"];
    return {.id = fields[u"id"].toInteger(),
            .time = timeOf(fields[u"time"]),
            .kind = text(u"kind"),
            .session = text(u"session"),
            .client = text(u"client"),
            .tool = text(u"tool"),
            .arguments = text(u"arguments"),
            .areArgumentsCut = fields[u"arguments_cut"].toBool(),
            .target = text(u"target"),
            .targetHash = text(u"target_sha256"),
            .outcome = text(u"outcome"),
            .errorCode = text(u"error_code"),
            .durationMs = numberIn(fields[u"duration_ms"]),
            .replyBytes = numberIn(fields[u"reply_bytes"]),
            .evidenceId = text(u"evidence_id"),
            .detail = text(u"detail"),
            .isReused = fields[u"reused"].toBool(),
            .reachesOut = reachesOut.isBool() ? std::optional(reachesOut.toBool()) : std::nullopt};
}

QJsonObject jsonOf(const Edit &edit)
{
    return {{u"sha256"_s, edit.sampleHash},
            {u"engine"_s, edit.engine},
            {u"tool"_s, edit.tool},
            {u"arguments"_s, edit.arguments}};
}

Edit editIn(const QJsonObject &fields)
{
    return {QUuid::createUuid().toString(QUuid::Id128), fields[u"sha256"].toString(),
            fields[u"engine"].toString(), fields[u"tool"].toString(),
            fields[u"arguments"].toObject()};
}

} // namespace app::package
