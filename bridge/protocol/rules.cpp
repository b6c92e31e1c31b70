#include "bridge/protocol/rules.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

constexpr std::array verdictNames{"allow"_L1, "ask"_L1, "deny"_L1};

} // namespace

QLatin1StringView nameOf(Verdict verdict)
{
    return verdictNames.at(static_cast<size_t>(verdict));
}

std::optional<Verdict> verdictNamed(QStringView name)
{
    const auto *found = std::find(verdictNames.begin(), verdictNames.end(), name);
    return found == verdictNames.end()
               ? std::nullopt
               : std::optional(static_cast<Verdict>(found - verdictNames.begin()));
}

bool restrictsAnything(const Rules &rules)
{
    return std::any_of(rules.begin(), rules.end(),
                       [](Verdict verdict) { return verdict != Verdict::Allow; });
}

std::optional<Ruling> Ruling::forTool(const Rules &rules, const QString &tool)
{
    // No tool has an empty name or a class's. In case a server finds one all the same, every rule
    // applies.
    if (tool.isEmpty() || isClassName(tool) || rules.contains(everyTool))
        return strictest(rules, rules.keys());
    const Ruling own = rules.contains(tool) ? Ruling{tool, rules.value(tool)} : Ruling();
    if (rules.contains(tool) && own.verdict == Verdict::Allow)
        return own;
    for (const auto &[name, verdict] : rules.asKeyValueRange()) {
        if (isClassName(name) && verdict > own.verdict)
            return std::nullopt;
    }
    return own;
}

Ruling Ruling::strictest(const Rules &rules, const QStringList &names)
{
    Ruling ruling;
    for (const QString &name : names) {
        if (const Verdict verdict = rules.value(name, Verdict::Allow); verdict > ruling.verdict)
            ruling = {name, verdict};
    }
    return ruling;
}

} // namespace bridge
