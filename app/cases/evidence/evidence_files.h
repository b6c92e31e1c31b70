#pragma once

#include "bridge/base/result.h"

#include <QDateTime>
#include <QStringList>

namespace app {
class ForeignFile;
} // namespace app

/// The Evidence bundles in a case's Evidence folder, through which REA exports and imports. These
/// functions block. A REA in a sandbox can put anything into that folder, so they follow no link
/// there and enter no folder.
namespace app::evidence_files {

struct File
{
    QString path;
    qint64 bytes = 0;
    QDateTime savedAt;
};

/// Returns a name for a new bundle of the REA with this id. Names sort by time.
QString newName(const QString &owner);

/// Returns a path to which the REA with this id can export. The file is hidden, as it only passes
/// through.
QString newExportPath(const QString &folder, const QString &owner);
/// Gives such a file an ordinary name, so that it stays, and returns its new path.
QString keep(const QString &exported);

/// Writes a bundle for REA to import. The file is removed with the returned object.
bridge::Result<std::shared_ptr<ForeignFile>> offer(const QString &folder, const QByteArray &bundle);

bridge::Result<QByteArray> read(const QString &file);

/// Lists the bundles that aren't just passing through, the newest first.
QList<File> list(const QString &folder);

/// Removes the offers and the half-written exports that a killed host has left, and returns the
/// paths of the whole exports.
QStringList tidyUp(const QString &folder);

} // namespace app::evidence_files
