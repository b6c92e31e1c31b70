#include "app/cases/samples/sample_files.h"

#include "app/platform/files.h"
#include "app/platform/os.h"
#include "bridge/base/folders.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;

namespace app {
namespace {

/// A program can set a file's time of modification back, but not that of its last change.
QDateTime lastChangeOf(const QFileInfo &file)
{
    return std::max(file.lastModified(), file.metadataChangeTime());
}

bool hasChangedSince(const QString &path, const QDateTime &since)
{
    // A folder that is too large to go through counts as changed.
    constexpr int mostEntries = 100'000;
    QDirIterator entries(path,
                         QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System,
                         QDirIterator::Subdirectories);
    for (int count = 0; entries.hasNext(); ++count) {
        if (count == mostEntries || lastChangeOf(entries.nextFileInfo()) >= since)
            return true;
    }
    return lastChangeOf(QFileInfo(path)) >= since;
}

bool namesChanged(const QString &key, const QJsonValue &value, const QDir &folder,
                  const QDateTime &since)
{
    if (value.isString()) {
        const QString path = folder.filePath(value.toString());
        if (value.toString().isEmpty() || !pathExists(path))
            return key.endsWith(u"path")
                   && !value.toString().isEmpty(); // It may have been deleted.
        return hasChangedSince(path, since);
    }
    const QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        if (namesChanged(member.key(), member.value(), folder, since))
            return true;
    }
    const QJsonArray items = value.toArray();
    return std::any_of(items.begin(), items.end(), [&](const QJsonValue &item) {
        return namesChanged(key, item, folder, since);
    });
}

} // namespace

QString storedName(const QString &path, const QString &caseFolder)
{
    if (bridge::isSamePath(path, caseFolder))
        return u"."_s;
    return bridge::isWithin(path, caseFolder) ? QDir(caseFolder).relativeFilePath(path) : path;
}

QString pathOfStored(const QString &name, const QString &caseFolder)
{
    return name.isEmpty() ? name
                          : QDir::cleanPath(isAbsolutePath(name) ? name : caseFolder + u'/' + name);
}

bool namesChangedFile(const QJsonValue &arguments, const QString &folder, const QDateTime &since)
{
    // The clock that stamps files may be a few milliseconds behind ours.
    return namesChanged({}, arguments, QDir(folder), since.addMSecs(-10));
}

bridge::Result<QString> FileHashes::of(const QString &path)
{
    if (isFolder(path))
        return QString();
    if (!pathExists(path))
        return failure(ErrorCode::NotFound, trText("It no longer exists."));
    const QFileInfo info(path);
    const QDateTime changed = lastChangeOf(info);
    const QString stamp =
        u"%1 %2 %3"_s.arg(os::fileIdentity(path)).arg(info.size()).arg(changed.toMSecsSinceEpoch());
    std::unique_lock lock(m_mutex);
    if (const auto [knownStamp, hash] = m_known.value(path); knownStamp == stamp)
        return hash;
    lock.unlock();

    // A file that has only just changed can change again, and keep its stamp.
    const bool isSettled = changed.isValid() && changed.secsTo(QDateTime::currentDateTimeUtc()) > 2;
    QFile file;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!os::openPlainFile(path, file) || !hash.addData(&file))
        return failure(ErrorCode::FileAccess, trText("It is no ordinary file that can be read."));
    const QString result = QString::fromLatin1(hash.result().toHex());
    lock.lock();
    if (isSettled)
        m_known.insert(path, {stamp, result});
    return result;
}

} // namespace app
