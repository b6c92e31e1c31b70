#pragma once

#include "app/install/ghidra_releases.h"
#include "app/rea/launch/rea_locator.h"
#include "app/settings/settings.h"

namespace app {

constexpr QLatin1StringView ghidraVariable("GHIDRA_INSTALL_DIR");
constexpr QLatin1StringView jdkVariable("JAVA_HOME");

/// Which Ghidra and JDK the installed REA wants, and whether those that it has work. REA's own
/// doctor decides that.
struct GhidraStatus
{
    DECLARE_TR_TEXT(app::GhidraStatus)

public:
    using Done = std::function<void(const GhidraStatus &)>;

    /// Why REA gave no answer. If this is set, the members below are unknown.
    bridge::Text problem;
    /// The Ghidra versions that REA accepts. It may be empty while Ghidra works.
    VersionRange wanted;
    QString ghidraVersion;
    bool ghidraWorks = false; ///< Whether REA accepts its Ghidra, regardless of the JDK.
    QString ghidraFault;      ///< What is wrong with Ghidra, in REA's words.
    VersionRange jdkRange;
    QVersionNumber jdkVersion;
    bool jdkWorks = false;

    /// Finds out the status. This takes as long as REA's doctor does, and twice that if
    /// GHIDRA_INSTALL_DIR names no Ghidra.
    static void survey(const Settings &settings, const Paths &paths,
                       const bridge::Environment &environment, QObject *context, const Done &done);
    /// Gets the version of the `javac` in the environment's JAVA_HOME, or else on its PATH. A Java
    /// runtime alone has no `javac`, and isn't enough for Ghidra.
    static void askJavac(const QString &keeper, const bridge::Environment &environment,
                         QObject *context, const std::function<void(const QVersionNumber &)> &done);

    /// Returns the release to download for this REA and this machine.
    bridge::Result<GhidraRelease> release() const;
};

} // namespace app
