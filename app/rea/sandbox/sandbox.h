#pragma once

#include "app/core/finding.h"
#include "app/core/task.h"
#include "app/platform/paths.h"
#include "app/settings/guard_settings.h"
#include "bridge/process/launch.h"

namespace app::rea {

class MountPlan;

/// Decides what a REA in a bubblewrap sandbox sees, and finds out whether this machine can make
/// such a sandbox.
class Sandbox
{
    DECLARE_TR_TEXT(app::rea::Sandbox)

public:
    /// `hostPath` is the host's own PATH. A client's could name any program as bubblewrap.
    Sandbox(Paths paths, QString hostPath);

    /// What one REA needs from its sandbox, beyond what its launch says.
    struct Use
    {
        /// The real folders of the case that REA may change: the case's own, and a worktree of it.
        /// With none, REA is in no case, and may get its working folder.
        QStringList caseFolders;
        QStringList stateFolders;
        /// Paths with links by which the user knows those folders.
        QStringList typedFolders;
        /// The host runs or looks for programs at these paths, so no writable folder may hold one.
        QStringList programs;
        QStringList chosenVariables; ///< The names of the variables that the user has set for REA.
        QString node;                ///< The Node.js that runs REA, if one does.
        QString reaVersion;
        QString borrowedFolder; ///< Another sandbox's temporary folder, which REA may read.
    };

    /// Puts the launch into the sandbox that `guard` asks for. It fails if that can't be had. This
    /// looks at the disk.
    bridge::Result<> confine(bridge::Launch &launch, const GuardSettings &guard,
                             const Use &use) const;

    /// Runs a program that does nothing in such a sandbox.
    Task<> tryOut(bridge::SandboxMode mode, QObject *context) const;
    /// Turns the outcome of `tryOut` into what the health checks say.
    static Finding findingOf(const bridge::Result<> &trial);

private:
    bridge::Result<MountPlan> planFor(const bridge::Launch &launch, const GuardSettings &guard,
                                      const Use &use) const;
    bridge::Result<> addWork(MountPlan &plan, const QString &workingFolder, const Use &use) const;
    bridge::Result<> addGrantedForWriting(MountPlan &plan, const bridge::Environment &environment,
                                          const Use &use) const;
    /// Fails if a sandbox that may change this folder could use that to get out.
    bridge::Result<> checkWritable(const QString &folder, const QStringList &programs) const;
    bridge::Result<> addReadable(MountPlan &plan, const QStringList &paths) const;
    /// Returns the first of our own files and folders that is in `path`, or that holds it.
    QString ownFileAt(const QString &path) const;
    QStringList ownFolders() const;

    Paths m_paths;
    QString m_hostPath;
};

} // namespace app::rea
