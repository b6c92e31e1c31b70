#include "app/cases/evidence/evidence_files.h"

#include "app/platform/files.h"
#include "app/platform/foreign_file.h"
#include "app/platform/os.h"
#include "bridge/base/fixed_limits.h"

#include <QDir>
#include <QUuid>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::evidence_files {

struct FileText
{
    DECLARE_TR_TEXT(app::evidence_files::FileText)
};

namespace {

constexpr auto exportPrefix = ".unfinished-"_L1;
constexpr auto offerPrefix = ".offered-"_L1;

} // namespace

QString newName(const QString &owner)
{
    return QDateTime::currentDateTimeUtc().toString(u"yyyy-MM-dd'T'HH-mm-ss.zzz'Z-'")
           + owner.left(8) + ".json"_L1;
}

QString newExportPath(const QString &folder, const QString &owner)
{
    return QDir(folder).filePath(exportPrefix + newName(owner));
}

QString keep(const QString &exported)
{
    const QFileInfo file(exported);
    const QString kept = file.dir().filePath(file.fileName().sliced(exportPrefix.size()));
    return renameOver(exported, kept) ? kept : exported;
}

Result<std::shared_ptr<ForeignFile>> offer(const QString &folder, const QByteArray &bundle)
{
    const auto offered = std::make_shared<ForeignFile>(QDir(folder).filePath(
        offerPrefix + QUuid::createUuid().toString(QUuid::Id128) + ".json"_L1));
    QFile file(offered->path());
    if (!file.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)
        || file.write(bundle) != bundle.size() || !file.flush())
        return cannotWrite(offered->path(), file.errorString());
    return offered;
}

Result<QByteArray> read(const QString &file)
{
    constexpr qint64 largest = 2047 * bridge::limits::MiB;
    QFile plain;
    if (!os::openPlainFile(file, plain))
        return bridge::failure(
            bridge::ErrorCode::FileAccess,
            FileText::trText("%1 is no ordinary file that can be read.").arg(file));
    const qint64 size = plain.size();
    if (size > largest)
        return bridge::failure(bridge::ErrorCode::TooLarge,
                               FileText::trText("%1 is larger than 2 GiB.").arg(file));
    // The parser wants room after the text, and would copy all of it to get that.
    QByteArray text(size + bridge::limits::KiB, Qt::Uninitialized);
    const qint64 length = plain.read(text.data(), size);
    if (length < 0)
        return bridge::failure(bridge::ErrorCode::FileAccess, plain.errorString());
    text.truncate(length);
    return text;
}

QList<File> list(const QString &folder)
{
    QList<File> files;
    for (const QFileInfo &file :
         QDir(folder).entryInfoList({u"*.json"_s}, QDir::Files | QDir::NoSymLinks, QDir::Time)) {
        // On Windows, the dot at the start of a name doesn't hide the file.
        if (!file.fileName().startsWith(u'.'))
            files.append({file.filePath(), file.size(), file.lastModified()});
    }
    return files;
}

QStringList tidyUp(const QString &folder)
{
    QStringList exports;
    for (const QFileInfo &file : QDir(folder).entryInfoList(
             {exportPrefix + u'*', offerPrefix + u'*'}, QDir::Files | QDir::Hidden, QDir::Name)) {
        // REA writes an export under a longer name, and renames it when it is whole.
        if (file.fileName().startsWith(exportPrefix) && file.suffix() == u"json"
            && !file.isSymLink())
            exports.append(file.filePath());
        else
            QFile::remove(file.filePath());
    }
    return exports;
}

} // namespace app::evidence_files
