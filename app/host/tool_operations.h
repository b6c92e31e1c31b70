#pragma once

#include "app/host/backend.h"
#include "app/install/archive_installer.h"
#include "app/install/install_run.h"
#include "app/install/missing_tools.h"
#include "app/install/npm.h"
#include "app/rea/commands/skill.h"
#include "app/setup/setup.h"

namespace app {

/// Finds and installs REA and what it needs: Node.js, Ghidra, a JDK and REA's skill.
class ToolOperations
{
    DECLARE_TR_TEXT(app::ToolOperations)

public:
    using Tool = MissingTools::Tool;

    ToolOperations(Backend backend, Setup setup)
        : m_backend(std::move(backend))
        , m_setup(std::move(setup))
    {
    }

    Task<FoundRea> locateRea(QObject *context) const;
    Task<Toolchain> findToolchain(QObject *context) const;
    /// Asks REA what it lacks, which takes some seconds. It uses no network.
    Task<MissingTools> survey(QObject *context) const;
    /// Counts REA's tools. The counts are empty if REA can't be asked.
    QFuture<ToolCounts> countTools(QObject *context) const;
    /// Has the host cache REA's lists for the usual clients, which takes some seconds unless they
    /// are cached already. Like any connector, this starts a host if none runs.
    Task<> fillCache(QObject *context) const;
    /// Does the same as work of the host's own, which nobody waits for. Only the host may call
    /// this.
    void startFillingCache() const;

    // The next two functions prepare an installation for the caller to check, watch and start. The
    // host reads its settings again when a tool has been installed.
    /// `reaSource` is a version, the path of a tarball, or empty for the latest.
    std::unique_ptr<InstallRun> installer(const QList<Tool> &tools, const QString &reaSource) const;
    /// Installs Node.js, Ghidra or the JDK, perhaps from an archive that the user names.
    std::unique_ptr<InstallRun> archiveInstaller(Tool tool,
                                                 const ArchiveInstaller::Source &source) const;

    /// Asks the user's npm registry whether it has a newer REA than the installed one.
    Task<Npm::Versions> checkForNewerRea(QObject *context) const;
    /// Returns the version of the REA that the last installation replaced, or an empty string.
    QFuture<QString> previousRea(QObject *context) const;
    /// Makes the previous REA the active one again, and returns its version.
    Task<QString> putBackRea(QObject *context) const;
    /// Points REA at a Ghidra that the user has installed already, unless REA refuses that Ghidra.
    Task<Saved> useGhidra(const QString &folder, QObject *context) const;

    Task<bool> isSkillMissing(QObject *context) const;
    /// Makes REA install its skill for the detected clients, and returns REA's names for them.
    Task<QStringList> installSkill(QObject *context) const;

private:
    std::unique_ptr<InstallRun> makeRun(const QList<Installer *> &installers) const;
    Task<Saved> saveGhidraUnlessRefused(const QString &folder, QObject *context) const;
    Task<rea::Skill> skill(QObject *context) const;

    Backend m_backend;
    Setup m_setup;
};

} // namespace app
