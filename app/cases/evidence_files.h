#pragma once

#include <QDateTime>
#include <QStringList>

/// The Evidence bundles in a case's Evidence folder. These functions block. A REA in a sandbox can
/// put anything into that folder, so they follow no link there and enter no folder.
namespace app::evidence_files {

struct File
{
    QString path;
    qint64 bytes = 0;
    QDateTime savedAt;
};

/// Returns a name for a new bundle of the REA with this id. Names sort by time.
QString newName(const QString &owner);

/// Returns the name under which that bundle is written, until it is whole.
QString unfinishedName(const QString &name);

/// Lists the bundles in the folder, the newest first.
QList<File> list(const QString &folder);

/// Returns those of the `older` bundles that hold no Evidence which the bundle `newer` lacks. All
/// are named by their names in `folder`.
QStringList coveredBy(const QString &folder, const QString &newer, const QStringList &older);

/// Removes the files of saves that a killed host left unfinished.
void removeUnfinished(const QString &folder);

} // namespace app::evidence_files
