#pragma once

#include "rea/archives.h"
#include "support/test_host.h"

#include <QJsonArray>
#include <QMap>

/// The files of a case's package, for a test to read or to change.
struct CasePackage
{
    /// Unpacks it.
    explicit CasePackage(const QString &zip);

    /// The objects of a file in `data`.
    QJsonArray lines(const QString &name) const;
    /// Changes one member in each line of such a file.
    void setInEachLine(const QString &name, const QString &key, const QJsonValue &value);
    QByteArray everything() const { return QByteArrayList(files.values()).join(); }
    /// Makes the manifest fit the files again.
    void reseal();
    void write(const QString &zip, const QList<ArchiveEntry> &more = {}) const;

    QMap<QString, QByteArray> files; ///< By their paths in the bag.
};
