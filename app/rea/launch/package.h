#pragma once

#include "app/rea/version_range.h"

namespace app::rea {

/// The facts in REA's package.json. We read that file because asking REA would take seconds.
struct Package
{
    QString version;
    VersionRange node;
    QString folder;

    /// Whether it has Frida without its native part, which comes from an install script. It looks
    /// at the disk.
    bool lacksNativeFrida() const;

    /// Reads the package that `program` belongs to. The result is empty unless that is REA's
    /// package.
    static Package of(const QString &program);
};

} // namespace app::rea
