#pragma once

#include "bridge/base/result.h"

/// A pointer is a name that stands for another path, such as a tool's active copy. It is a symbolic
/// link, except on Windows, where a link needs special rights. There it is a file with the path in
/// it.
namespace app {

/// Makes or replaces a pointer in one step. A relative `target` starts in the pointer's folder.
bridge::Result<> setPointer(const QString &pointer, const QString &target);

/// Returns the absolute path that a pointer stands for, or an empty string if it is no pointer.
QString pointerTarget(const QString &pointer);

/// Returns a path by which to reach a pointer's target. Any other path comes back as it is.
QString throughPointer(const QString &pointer);

} // namespace app
