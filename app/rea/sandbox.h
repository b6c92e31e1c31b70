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

    /// The folders that a sandboxed REA may change.
    struct Writable
    {
        QString work; ///< The case's folder, or else the client's.
        QStringList state;
        bool isCase = false;
        /// The host runs or looks for programs at these paths, so `work` must hold none of them.
        QStringList programs;
    };

    /// Puts the launch into the sandbox that `guard` asks for. It fails if that can't be had.
    /// `node` is the Node.js that runs REA, if one does. This looks at the disk.
    bridge::Result<> confine(bridge::Launch &launch, const GuardSettings &guard,
                             const Writable &writable, const QString &node) const;

    /// Runs a program that does nothing in such a sandbox.
    Task<> tryOut(bridge::SandboxMode mode, QObject *context) const;
    /// Turns the outcome of `tryOut` into what the health checks say.
    static Finding findingOf(const bridge::Result<> &trial);

private:
    bridge::Result<MountPlan> planFor(const bridge::Launch &launch, const GuardSettings &guard,
                                      const Writable &writable, const QString &node) const;
    bridge::Result<> addWork(MountPlan &plan, const Writable &writable) const;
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
