#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace bridge {

/// What a rule does with a tool call. A later value is stricter than an earlier one.
enum class Verdict { Allow, Ask, Deny };

/// The stable name that the settings file, commands and JSON output use.
QLatin1StringView nameOf(Verdict verdict);
std::optional<Verdict> verdictNamed(QStringView name);

/// Maps the name of a tool, or of a class of tools, to its verdict. A class's name starts with "@".
using Rules = QMap<QString, Verdict>;

/// The name of a rule that decides every call. No user can set it. It stands in for the rules of a
/// case whose settings are at fault.
constexpr QLatin1StringView everyTool("unreadable rules:");

inline bool isClassName(QStringView name)
{
    return name.startsWith(u'@');
}

/// Whether any of the rules asks or denies.
bool restrictsAnything(const Rules &rules);

/// The rule that decides one call. With no such rule, the name is empty and the call is allowed.
struct Ruling
{
    QString name;
    Verdict verdict = Verdict::Allow;

    /// Returns the rule as a user would type it, such as "@run deny".
    QString text() const { return name + u' ' + nameOf(verdict); }

    /// Decides by the tool's name. Returns nothing if a rule for one of its classes may be
    /// stricter.
    static std::optional<Ruling> forTool(const Rules &rules, const QString &tool);
    /// Returns the strictest of the rules with these names.
    static Ruling strictest(const Rules &rules, const QStringList &names);
};

} // namespace bridge
