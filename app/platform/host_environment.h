#pragma once

#include "bridge/process/environment.h"

/// These functions separate the user's own environment from what one client has added to it. A host
/// outlives the client that started it and serves all the others, so it must get only the user's.
namespace app {

/// Whether the variable names a file or folder of certificates.
bool namesCertificates(const QString &name);
/// Whether the variable says which proxy to use, or whether to trust the system's certificates.
bool configuresNetwork(const QString &name);

/// Takes the folders of a snap, a Flatpak or an AppImage out of the variables that a host gets.
bridge::Environment withoutPrivateFolders(const bridge::Environment &environment);

/// Applies `withoutPrivateFolders` to this process's own XDG variables, which decide where our
/// files are. Call it before any thread is started.
void forgetPrivateFolders();

/// Returns the environment for a host that is started by a process whose environment is `own`. The
/// variables that the client has stripped come from `login`, the environment of the user's login
/// session.
bridge::Environment environmentForHost(const bridge::Environment &own,
                                       const bridge::Environment &login);

} // namespace app
