#pragma once

#include "bridge/process/launch.h"

/// What REA and its engines need in a sandbox, apart from the user's own work.
namespace app::rea::sandbox_needs {

/// A folder that one of REA's variables lets it use.
struct GrantedFolder
{
    QString variable;
    QString path;
    bool isWritten = false;
};

/// Returns the variables that a sandbox gets. Any other may be a secret of the host's, unless it is
/// among those that the user has `chosen` for REA.
bridge::Environment variables(const bridge::Environment &all, const QStringList &chosen,
                              bridge::SandboxMode mode);

/// Lists the system's files, with those that its certificates and its resolver keep behind links.
QStringList systemFiles(const bridge::Environment &environment, bridge::SandboxMode mode);

/// Lists REA's program with its packages, its interpreter, its settings and its engines. `node` is
/// the Node.js that runs REA, if one does.
QStringList reaFiles(const bridge::Launch &launch, const QString &node);

/// `version` is REA's, and may be unknown.
QList<GrantedFolder> grantedFolders(const bridge::Environment &environment, const QString &version);

/// Lists the folders in /tmp that REA insists on writing in, whatever its temporary folder is.
QStringList scratchFolders(const bridge::Environment &environment);

} // namespace app::rea::sandbox_needs
