#include "app/clients/client_record.h"

#include "app/platform/files.h"
#include "app/platform/os.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {
namespace {

QString recordFile(const QString &folder, const QString &clientId)
{
    return u"%1/%2.record.json"_s.arg(folder, clientId);
}

/// Returns the path of a record in format version 1. Such a file holds the removed entry, or is
/// empty if the entry was switched off by a flag.
QString version1RecordFile(const QString &folder, const QString &clientId)
{
    return u"%1/%2.switched-off.json"_s.arg(folder, clientId);
}

QJsonObject toJson(const ClientRecord::SwitchedOff &off)
{
    // The removed bytes may start or end inside a character, so they are stored as Base64 and not
    // as text.
    const auto encoded = [](const QByteArray &bytes) {
        return QString::fromLatin1(bytes.toBase64());
    };
    QJsonObject json{{u"file"_s, off.entry.file},
                     {u"path"_s, QJsonArray::fromStringList(off.entry.path)},
                     {u"scope"_s, off.entry.scope},
                     {u"entry"_s, off.entry.value}};
    if (off.removal)
        json.insert(u"cutting"_s, QJsonObject{{u"before"_s, off.removal->bytesBefore},
                                              {u"after"_s, off.removal->bytesAfter},
                                              {u"removed"_s, encoded(off.removal->removed)},
                                              {u"left"_s, encoded(off.removal->left)},
                                              {u"spelling"_s, encoded(off.removal->valueText)}});
    return json;
}

ClientRecord::SwitchedOff switchedOffIn(const QJsonValue &json)
{
    const QJsonValue removal = json[u"cutting"];
    const auto decoded = [&removal](QStringView key) {
        return QByteArray::fromBase64(removal[key].toString().toLatin1());
    };
    ClientRecord::SwitchedOff off{{.role = FoundEntry::Role::Direct,
                                   .file = json[u"file"].toString(),
                                   .path = json[u"path"].toVariant().toStringList(),
                                   .value = json[u"entry"].toObject(),
                                   .scope = json[u"scope"].toString(),
                                   .isOn = false}};
    if (removal.isObject())
        off.removal = {removal[u"before"].toInteger(), removal[u"after"].toInteger(),
                       decoded(u"removed"), decoded(u"left"), decoded(u"spelling")};
    return off;
}

Result<QJsonObject> readObject(const QString &file)
{
    return readTextFile(file).and_then([&file](const auto &bytes) -> Result<QJsonObject> {
        const QByteArray text = bytes.value_or(QByteArray());
        const QJsonDocument document = QJsonDocument::fromJson(text);
        if (!text.isEmpty() && !document.isObject())
            return bridge::failure(
                bridge::ErrorCode::BadFormat,
                bridge::Text::translatable(
                    "app::ClientRecord",
                    "%1 is damaged. Mend it, or delete it to forget what was switched off.")
                    .arg(file));
        return document.object();
    });
}

} // namespace

Result<ClientRecord> ClientRecord::load(const QString &folder, const QString &clientId,
                                        const FoundEntry &version1Place)
{
    const QString first = version1RecordFile(folder, clientId);
    const bool isVersion1 = QFile::exists(first) && !QFile::exists(recordFile(folder, clientId));
    return readObject(isVersion1 ? first : recordFile(folder, clientId))
        .map([&](const QJsonObject &json) {
            ClientRecord record;
            if (isVersion1) {
                SwitchedOff off{
                    {FoundEntry::Role::Direct, version1Place.file, version1Place.path, json}};
                off.entry.isOn = false;
                if (!json.isEmpty())
                    off.removal.emplace();
                record.switchedOff.append(off);
                return record;
            }
            for (const QJsonValue each : json[u"switched_off"].toArray()) {
                if (const SwitchedOff off = switchedOffIn(each); !off.entry.path.isEmpty())
                    record.switchedOff.append(off);
            }
            record.madeInputs = json[u"made_inputs"].toVariant().toStringList();
            return record;
        });
}

Result<> ClientRecord::save(const QString &folder, const QString &clientId) const
{
    QJsonArray entries;
    for (const SwitchedOff &off : switchedOff)
        entries.append(toJson(off));
    const QJsonObject json{{u"version"_s, 2},
                           {u"switched_off"_s, entries},
                           {u"made_inputs"_s, QJsonArray::fromStringList(madeInputs)}};
    Result<> saved;
    if (switchedOff.isEmpty() && madeInputs.isEmpty())
        QFile::remove(recordFile(folder, clientId));
    else
        saved = os::ensurePrivateFolder(folder).and_then([&] {
            return writePrivateFile(recordFile(folder, clientId), QJsonDocument(json).toJson());
        });
    return saved.map([&] { QFile::remove(version1RecordFile(folder, clientId)); });
}

bool ClientRecord::exists(const QString &folder, const QString &clientId)
{
    return QFile::exists(recordFile(folder, clientId))
           || QFile::exists(version1RecordFile(folder, clientId));
}

} // namespace app
