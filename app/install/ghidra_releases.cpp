#include "app/install/ghidra_releases.h"

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;

namespace app {

QString GhidraRelease::Machine::decompiler() const
{
    const QString system = kernel == u"winnt" ? u"win"_s : kernel == u"darwin" ? u"mac"_s : kernel;
    return u"Ghidra/Features/Decompiler/os/%1_%2/decompile%3"_s.arg(
        system, processor == u"arm64" ? u"arm_64"_s : processor,
        kernel == u"winnt" ? u".exe"_s : QString());
}

const QList<GhidraRelease> &GhidraRelease::all()
{
    static const QList<GhidraRelease> releases{
        {u"12.2"_s, u"Ghidra_12.2_build/ghidra_12.2_PUBLIC_20261016.zip"_s,
         u"2c2cd776db3c1f6a097ba418922378ac3649cadd5e844a6f5f088ae628a7be67"_s},
        {u"12.1.4"_s, u"Ghidra_12.1.4_build/ghidra_12.1.4_PUBLIC_20260921.zip"_s,
         u"ddac49f903da9d5bac833e5cc79395098b9c33cfd3279be5f31bd00387d2d4db"_s, true},
        {u"12.1.2"_s, u"Ghidra_12.1.2_build/ghidra_12.1.2_PUBLIC_20260605.zip"_s,
         u"b62e81a0390618466c019c60d8c2f796ced2509c4c1aea4a37644a77272cf99d"_s},
    };
    return releases;
}

bridge::Result<GhidraRelease> GhidraRelease::best(const VersionRange &wanted,
                                                  const Machine &machine)
{
    for (const GhidraRelease &release : all()) {
        if (!wanted.contains(QVersionNumber::fromString(release.version)))
            continue;
        if (machine.kernel == u"darwin" ? release.runsOnMac : machine.processor == u"x86_64")
            return release;
        return failure(ErrorCode::Unsupported,
                       trText("We know of no archive of Ghidra %1 that REA can use on %2 with %3. "
                              "Build Ghidra as its own guide says, and set GHIDRA_INSTALL_DIR.")
                           .arg(release.version, machine.kernel, machine.processor));
    }
    return failure(ErrorCode::Unsupported,
                   trText("We know of no archive of Ghidra %1. Install it by its URL and SHA-256.")
                       .arg(wanted.text()));
}

VersionRange GhidraRelease::jdkFor(const QString &version)
{
    // REA 3 accepts only JDK 21.
    return VersionRange(QVersionNumber::fromString(version) >= QVersionNumber(12, 2) ? u">=25"_s
                                                                                     : u"21"_s);
}

} // namespace app
