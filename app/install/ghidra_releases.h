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

        /// Returns the path of this machine's decompiler inside a Ghidra folder.
        QString decompiler() const;
    };

    QString version;
    QString archive; ///< The archive's path, relative to the Ghidra mirror.
    QString sha256;
    bool runsOnMac = false;

    /// Returns the known releases, the newest first.
    static const QList<GhidraRelease> &all();
    /// Returns the newest release in the range. It fails if there is none, or if that release has
    /// no decompiler for this machine.
    static bridge::Result<GhidraRelease> best(const VersionRange &wanted, const Machine &machine);
    /// Returns the JDK versions with which REA runs this version of Ghidra. The range's first
    /// version is the one to install.
    static VersionRange jdkFor(const QString &version);
};

} // namespace app
