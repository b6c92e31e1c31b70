#pragma once

#include <QProcessEnvironment>

namespace app {

/// The display, bus and XDG variables of `own`, and those that it lacks from the user's login
/// session, since MCP clients strip them from their servers.
QProcessEnvironment desktopVariables(const QProcessEnvironment &own);

bool namesDisplay(const QProcessEnvironment &environment);

} // namespace app
