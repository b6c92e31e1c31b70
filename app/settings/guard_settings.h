#pragma once

#include "bridge/base/result.h"
#include "bridge/process/sandbox_mode.h"
#include "bridge/protocol/rules.h"

#include <array>

namespace app {

/// The classes of tools.
constexpr QLatin1StringView runClass("@run");
constexpr QLatin1StringView networkClass("@network");
constexpr QLatin1StringView writeClass("@write");
inline constexpr std::array toolClasses{runClass, networkClass, writeClass};

/// These keys exist globally and in each case. A case that doesn't set one has the global value.
constexpr QLatin1StringView sandboxKey("sandbox");
constexpr QLatin1StringView sandboxReadKey("sandbox_read");
constexpr QLatin1StringView memoryLimitKey("memory_limit_mib");
inline constexpr std::array guardKeys{sandboxKey, sandboxReadKey, memoryLimitKey};

/// Maps a rule's name to its new verdict. An empty optional removes the rule.
using RuleChanges = QMap<QString, std::optional<bridge::Verdict>>;

/// What the guard enforces in one case, or in the sessions that have none.
struct GuardSettings
{
    DECLARE_TR_TEXT(app::GuardSettings)

public:
    bridge::Rules rules; ///< For a case, these are its own merged with the global ones.
    bridge::SandboxMode sandbox = bridge::SandboxMode::Off;
    QStringList sandboxRead;
    int memoryLimitMib = 0; ///< With 0, there is no limit.

    /// Fails unless `name` is that of a class, or could be that of a tool.
    static bridge::Result<> checkRuleName(const QString &name);
    static bridge::Result<bridge::Verdict> parseVerdict(const QString &word);

    /// Returns the settings that a REA has to be started again for.
    QStringList launchSettings() const;
};

} // namespace app
