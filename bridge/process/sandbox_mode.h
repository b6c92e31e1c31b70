#pragma once

#include <QStringList>

namespace bridge {

enum class SandboxMode { Off, Online, Offline };

/// The stable names that the settings and JSON output use, in the order of the values.
inline QStringList sandboxModeNames()
{
    return {QStringLiteral("off"), QStringLiteral("online"), QStringLiteral("offline")};
}

inline QString nameOf(SandboxMode mode)
{
    return sandboxModeNames().at(static_cast<qsizetype>(mode));
}

} // namespace bridge
