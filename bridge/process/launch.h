#pragma once

#include "bridge/base/result.h"
#include "bridge/process/environment.h"
#include "bridge/process/sandbox_mode.h"

#include <QMap>
#include <QObject>
#include <QStringList>

#include <chrono>
#include <functional>
#include <optional>

namespace bridge {

/// What confines a program.
struct SandboxCommand
{
    SandboxMode mode = SandboxMode::Off;
    /// The path of bubblewrap and its options. The keeper replaces each word that is
    /// `keeper::temporaryFolderWord` by the program's temporary folder.
    QStringList command;
    /// Whether the sandbox shows what is at this absolute path. It doesn't look at the disk.
    std::function<bool(const QString &path)> shows;
};

/// How to start a program. No shell is involved.
struct Launch
{
    QString program; ///< It must be an absolute path.
    QStringList arguments;
    Environment environment;
    QString workingDirectory;
    QString workingDirectoryId; ///< It tells that folder from an earlier one with the same path.
    /// If this is set, the program gets a temporary folder of its own, which is removed after it.
    /// Files whose names start with this text are left in place.
    std::optional<QString> keptTemporaryFiles;
    Text obstacle; ///< Why the program is expected to exit at once, if it is.
    /// A hash that is the same for two launches only if they start the same build in the same way.
    QByteArray fingerprint;
    /// The program gets at least this long to exit, because it saves something as it stops.
    std::chrono::seconds shortestGrace{};
    SandboxCommand sandbox;
    /// The program that runs `program`, if that is a script and the OS can't start one by itself.
    QString interpreter;
    QByteArray build; ///< A hash of the program's own files, which is a part of the fingerprint.

    /// Two launches in a case can stand in for each other only if this is the same.
    QByteArray fit() const
    {
        return fingerprint + (workingDirectoryId + workingDirectory).toUtf8();
    }
};

/// The folder, variables and case with which one session wants its REA started. A session over HTTP
/// has no folder or variables.
struct LaunchRequest
{
    QString folder;
    /// Identifies the folder regardless of its path, because a running REA may still be in a
    /// deleted folder that had the same path.
    QString folderId;
    QMap<QString, QString> variables;
    QString caseName; ///< It is empty for a session in no case.
    /// The folder that stands for the case's own in this session, such as a git worktree of it. It
    /// is empty if the session uses the case's folder as the settings name it.
    QString workspace;
    /// The path by which the client knows `folder`, if that leads through a link.
    QString typedFolder;
    /// Another REA's temporary folder, which a sandbox must show because the sample is in it.
    QString borrowedFolder;

    friend bool operator==(const LaunchRequest &, const LaunchRequest &) = default;
};

/// Finds out how to start REA just now, and calls back unless `context` has died by then.
/// It is called on the bridge's thread, and must not block.
using LaunchResolver = std::function<void(const LaunchRequest &request, QObject *context,
                                          std::function<void(const Result<Launch> &)> done)>;

} // namespace bridge
