#pragma once

#include "bridge/base/text.h"

namespace app {

/// Returns a message in the user's language. The window shows this, while logs, JSON and clients
/// get `Text::english`.
QString translated(const bridge::Text &text);

} // namespace app
