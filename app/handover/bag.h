#pragma once

#include "app/core/job.h"

#include <QMap>

/// A *bag* is a folder in the BagIt format of RFC 8493: files below `data`, beside a manifest with
/// their SHA-256. All of this blocks.
namespace app::bag {

/// Gives a file's SHA-256 in hexadecimal digits. With a `copy`, it writes what it has read there.
bridge::Result<QString> hashOf(const QString &file, const Progress &progress,
                               const QString &copy = {});

/// Makes a bag of a folder whose `data` is complete.
bridge::Result<> seal(const QString &folder, const Progress &progress);

/// A bag in which every file has the SHA-256 that its manifest says.
struct Checked
{
    QString data;                  ///< The path of its folder `data`.
    QMap<QString, QString> hashes; ///< Those of the files in it, by their paths.
};

/// The bag is `folder`, or a folder directly below it.
bridge::Result<Checked> check(const QString &folder, const Progress &progress);

} // namespace app::bag
