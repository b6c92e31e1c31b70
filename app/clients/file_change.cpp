#include "app/clients/file_change.h"

#include "app/platform/files.h"
#include "app/platform/os.h"
#include "bridge/process/os.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

Result<> backUp(const QByteArray &bytes, const QString &folder, const QString &label)
{
    constexpr qsizetype kept = 10;
    const QString stamp = QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmmss-zzz");
    return os::ensurePrivateFolder(folder)
        .and_then(
            [&] { return writePrivateFile(u"%1/%2.%3.bak"_s.arg(folder, label, stamp), bytes); })
        .map([&] {
            QDir backups(folder);
            for (const QString &old :
                 backups.entryList({label + ".*.bak"_L1}, QDir::Files, QDir::Name | QDir::Reversed)
                     .mid(kept))
                backups.remove(old);
        });
}

} // namespace

Result<QByteArray> FileChange::read(const QString &path)
{
    // A link whose target isn't there yet counts as an empty file.
    return readFileUpTo(realPath(path), qint64{256} << 20).map([](const auto &bytes) {
        return bytes.value_or(QByteArray());
    });
}

bridge::Text FileChange::warning() const
{
    return os::hardLinkCount(path) > 1 ? trText("%1 has a hard link, which this change splits: the "
                                                "other name keeps the old text.")
                                             .arg(path)
                                       : bridge::Text();
}

Result<> FileChange::apply(const QString &backupFolder, const QString &label) const
{
    if (isEmpty())
        return {};
    if (Result<> copied = before.isEmpty() ? Result<>() : backUp(before, backupFolder, label);
        !copied)
        return copied;
    return os::retryWhileInUse([this] { return replace(); });
}

Result<> FileChange::replace() const
{
    const QString target = realPath(path);
    const bool isNew = !QFileInfo::exists(target);
    QDir().mkpath(QFileInfo(target).path());
    QSaveFile file(target);
    const bool isOpen = file.open(QIODevice::WriteOnly);
    if (isOpen && !os::copyOwner(target, file.handle()))
        return failure(ErrorCode::FileAccess,
                       trText("%1 would lose its owner or group, so it was left alone.").arg(path));
    const bool written = isOpen && (!isNew || bridge::os::makeOwnerOnly(file))
                         && file.write(after) == after.size() && file.flush();
    // Check for a change as late as possible, because some clients rewrite their file while they
    // run.
    const Result<QByteArray> now = written ? read(path) : before;
    if (!now)
        return failure(now.error());
    if (*now != before)
        return failure(
            ErrorCode::Busy,
            trText("%1 changed in the meantime, so it was left alone. Try again.").arg(path));
    if (!written || !file.commit())
        return failure(ErrorCode::FileAccess,
                       trText("Can't write %1: %2").arg(path, file.errorString()));
    return {};
}

} // namespace app
