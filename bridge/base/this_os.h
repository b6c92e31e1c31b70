#pragma once

#include <QtGlobal>

namespace bridge {

// These choose between facts, such as the names of files. Calls to the OS are in the per-OS files.
#ifdef Q_OS_WIN
constexpr bool isWindows = true;
#else
constexpr bool isWindows = false;
#endif

#ifdef Q_OS_MACOS
constexpr bool isMacOs = true;
#else
constexpr bool isMacOs = false;
#endif

} // namespace bridge
