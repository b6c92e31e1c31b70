#pragma once

#include "app/rea/version_range.h"
#include "bridge/base/result.h"

#include <QSysInfo>

namespace app {

/// A release of Ghidra whose archive and SHA-256 we know.
struct GhidraRelease
{
    DECLARE_TR_TEXT(app::GhidraRelease)

public:
    struct Machine
    {
        QString kernel = QSysInfo::kernelType();
        QString processor = QSysInfo::currentCpuArchitecture();
    };

    QString version;
    QString archive; ///< Below the folder of Ghidra's downloads.
    QString sha256;
    bool runsOnMac = false;

    /// The newest first.
    static const QList<GhidraRelease> &all();
    /// The newest in the range that has a decompiler for this machine.
    static bridge::Result<GhidraRelease> best(const VersionRange &wanted, const Machine &machine);
    /// The JDKs with which REA runs this version of Ghidra. The range starts with the one to get.
    static VersionRange jdkFor(const QString &version);
};

} // namespace app
