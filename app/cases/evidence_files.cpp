#include "app/cases/evidence_files.h"

#include "app/rea/tools/evidence.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace app::evidence_files {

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
        older.isEmpty() ? std::nullopt : rea::evidenceIdsIn(files.filePath(newer));
    QStringList covered;
    for (const QString &name : older) {
        const std::optional<QSet<QByteArray>> ids = rea::evidenceIdsIn(files.filePath(name));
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
