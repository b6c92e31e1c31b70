#include "app/cases/evidence_files.h"

#include "app/platform/os.h"

#include <QDir>
#include <QSet>

using namespace Qt::StringLiterals;

namespace app::evidence_files {
namespace {

/// Returns every value of an `evidence_id` in a bundle, or nothing if the file can't be read. A
/// bundle can be hundreds of megabytes long, so it is searched a piece at a time, and never parsed.
std::optional<QSet<QByteArray>> idsIn(const QString &path)
{
    constexpr QByteArrayView key(R"("evidence_id")");
    constexpr qsizetype pieceSize = 1 << 20;
    constexpr qsizetype longestMember = 512;
    QFile file;
    if (!os::openPlainFile(path, file))
        return std::nullopt;
    QSet<QByteArray> ids;
    for (QByteArray text; !file.atEnd();) {
        // The pieces overlap, so a member that one of them cuts off is whole in the next.
        text = text.right(longestMember) + file.read(pieceSize);
        if (file.error() != QFile::NoError)
            return std::nullopt;
        for (qsizetype at = text.indexOf(key); at >= 0; at = text.indexOf(key, at + 1)) {
            const QByteArrayList parts =
                text.mid(at + key.size(), longestMember - key.size()).split('"');
            if (parts.size() > 2 && parts[0].trimmed() == ":")
                ids.insert(parts[1]);
        }
    }
    return ids;
}

} // namespace

QString newName(const QString &owner)
{
    return QDateTime::currentDateTimeUtc().toString(u"yyyy-MM-dd'T'HH-mm-ss.zzz'Z-'")
           + owner.left(8) + ".json"_L1;
}

QString unfinishedName(const QString &name)
{
    return ".unfinished-"_L1 + name;
}

QList<File> list(const QString &folder)
{
    QList<File> files;
    for (const QFileInfo &file :
         QDir(folder).entryInfoList({u"*.json"_s}, QDir::Files | QDir::NoSymLinks, QDir::Time)) {
        // On Windows, the dot at the start of such a name doesn't hide the file.
        if (!file.fileName().startsWith(unfinishedName({})))
            files.append({file.filePath(), file.size(), file.lastModified()});
    }
    return files;
}

QStringList coveredBy(const QString &folder, const QString &newer, const QStringList &older)
{
    const QDir files(folder);
    const std::optional<QSet<QByteArray>> kept =
        older.isEmpty() ? std::nullopt : idsIn(files.filePath(newer));
    QStringList covered;
    for (const QString &name : older) {
        const std::optional<QSet<QByteArray>> ids = idsIn(files.filePath(name));
        // A bundle in which no id can be found has a form that we don't know, so it is kept.
        if (!files.exists(name) || (kept && ids && !ids->isEmpty() && kept->contains(*ids)))
            covered.append(name);
    }
    return covered;
}

void removeUnfinished(const QString &folder)
{
    const QDateTime anHourAgo = QDateTime::currentDateTimeUtc().addSecs(-3600);
    for (const QFileInfo &file :
         QDir(folder).entryInfoList({unfinishedName(u"*"_s)}, QDir::Files | QDir::Hidden)) {
        if (file.lastModified() < anHourAgo)
            QFile::remove(file.filePath());
    }
}

} // namespace app::evidence_files
