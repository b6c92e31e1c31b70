#include "app/core/finding.h"

#include <algorithm>
#include <array>

namespace app {

QLatin1StringView nameOf(Finding::Level level)
{
    static constexpr std::array names{"ok", "note", "warning", "error"};
    return QLatin1StringView(names.at(static_cast<size_t>(level)));
}

std::optional<Finding> worstOf(const QList<Finding> &findings)
{
    const auto worst =
        std::max_element(findings.begin(), findings.end(),
                         [](const Finding &a, const Finding &b) { return a.level < b.level; });
    return worst != findings.end() && worst->level >= Finding::Level::Warning
               ? std::optional(*worst)
               : std::nullopt;
}

} // namespace app
