#pragma once

#include "app/install/ghidra_status.h"
#include "app/install/installer.h"
#include "app/rea/launch/toolchain.h"

namespace app {

/// The tools that this machine still lacks for an analysis with REA, and the size of their
/// downloads.
struct MissingTools
{
    DECLARE_TR_TEXT(app::MissingTools)

public:
    enum class Tool { Node, Rea, Ghidra, Jdk };
    using Done = std::function<void(const MissingTools &)>;

    Toolchain toolchain;
    std::optional<GhidraStatus> ghidra; ///< Empty until there is a REA that can be asked.

    /// Finds out which tools are missing, without using the network.
    static void survey(const Settings &settings, const Paths &paths,
                       const bridge::Environment &environment, QObject *context, const Done &done);

    /// Returns the missing tools, in the order in which they must be installed.
    QList<Tool> tools(bool withGhidra) const;
    /// Returns a line with the size of each wanted tool, and a line with the total.
    QList<bridge::Text> describe(const QList<Tool> &wanted) const;
    /// Creates an installer for each wanted tool, which the caller owns. `reaSource` is passed to
    /// ReaInstaller.
    static QList<Installer *> installersFor(const QList<Tool> &wanted, const QString &reaSource,
                                            const Paths &paths, const SettingsStore &store);

    Finding ghidraFinding() const;
    Finding jdkFinding() const;
};

} // namespace app
