#pragma once

#include "support/basics.h"

struct ArchiveEntry
{
    QByteArray name;
    QByteArray content;
    bool isLink = false;
};

/// A zip, or for a name that ends in .tgz a tarball. Gives its SHA-256.
QString writeArchive(const QString &path, const QList<ArchiveEntry> &entries);
