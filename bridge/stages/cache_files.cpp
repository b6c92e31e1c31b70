#include "bridge/stages/cache_files.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/process/os.h"
#include "bridge/protocol/envelope.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

constexpr int cacheFormat = 1;
constexpr auto listingHash = QCryptographicHash::Blake2b_256;

const RpcId &addresseeOf(const Message &answer)
{
    return answer.isReply() ? answer.id : answer.subscription;
}

/// Opens a listing's file and reads its first line. Returns an empty object unless that line is in
/// the present format.
QJsonObject readHeader(QFile &file)
{
    if (file.size() > limits::cachedListingBytes || !file.open(QIODevice::ReadOnly))
        return {};
    const QJsonObject header = QJsonDocument::fromJson(file.readLine()).object();
    return header[u"version"].toInt() == cacheFormat ? header : QJsonObject();
}

QFileInfoList newestFirst(const QString &folder)
{
    return folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList(QDir::Files, QDir::Time);
}

} // namespace

Listing Listing::of(const Message &answer)
{
    const RpcId &id = addresseeOf(answer);
    const QByteArrayView bytes(answer.bytes);
    QCryptographicHash hash(listingHash);
    hash.addData(bytes.first(id.at));
    hash.addData(bytes.sliced(id.at + id.token.size()));
    return {answer, hash.result().toHex()};
}

Message Listing::addressedTo(const RpcId &id) const
{
    Message addressed = answer;
    addressed.replaceId(answer.isReply() ? &Message::id : &Message::subscription, id);
    return addressed;
}

QString CacheFiles::nameOf(const QByteArray &fingerprint, const ListingRequest &request)
{
    const QByteArray key =
        fingerprint + QJsonDocument(request.toJson()).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(QCryptographicHash::hash(key, listingHash).toHex());
}

std::optional<Listing> CacheFiles::read(const QString &name) const
{
    QFile file(QDir(m_folder).filePath(name));
    const QJsonObject header = m_folder.isEmpty() ? QJsonObject() : readHeader(file);
    if (header[u"name"].toString() != name)
        return std::nullopt;
    const QList<Message> messages = readServerLine(file.readAll());
    if (messages.size() != 1 || !addresseeOf(messages.first()).isValid())
        return std::nullopt;
    const Listing listing = Listing::of(messages.first());
    if (listing.digest != header[u"digest"].toString().toLatin1())
        return std::nullopt;
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return listing;
}

QByteArray CacheFiles::write(const QString &name, const ListingRequest &request,
                             const Listing &listing) const
{
    QByteArray before = read(name).value_or(Listing()).digest;
    if (m_folder.isEmpty() || before == listing.digest)
        return before;

    const QJsonObject header{{u"version"_s, cacheFormat},
                             {u"name"_s, name},
                             {u"request"_s, request.toJson()},
                             {u"digest"_s, QString::fromLatin1(listing.digest)}};
    const QByteArray bytes =
        QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + listing.answer.bytes;
    QSaveFile file(QDir(m_folder).filePath(name));
    const bool isSaved = bytes.size() <= limits::cachedListingBytes && QDir().mkpath(m_folder)
                         && os::makeOwnerOnly(m_folder) && file.open(QIODevice::WriteOnly)
                         && os::makeOwnerOnly(file) && file.write(bytes) == bytes.size()
                         && file.commit();
    // The old listing is known to be wrong, so it must go even if the disk has no room for the new.
    if (!isSaved)
        QFile::remove(file.fileName());
    prune();
    return before;
}

void CacheFiles::remove(const QString &name) const
{
    QFile::remove(QDir(m_folder).filePath(name));
}

QList<ListingRequest> CacheFiles::requests() const
{
    QList<ListingRequest> all;
    for (const QFileInfo &entry : newestFirst(m_folder)) {
        QFile file(entry.filePath());
        const QJsonObject fields = readHeader(file).value(u"request").toObject();
        if (const auto request = ListingRequest::fromJson(fields);
            !fields.isEmpty() && !all.contains(request))
            all.append(request);
    }
    return all;
}

void CacheFiles::prune() const
{
    qint64 bytes = 0;
    qsizetype count = 0;
    for (const QFileInfo &entry : newestFirst(m_folder)) {
        bytes += entry.size();
        if (++count > limits::cachedListings || bytes > limits::cacheBytes)
            QFile::remove(entry.filePath());
    }
}

} // namespace bridge
