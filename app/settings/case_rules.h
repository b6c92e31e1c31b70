#pragma once

#include "bridge/base/text.h"
#include "bridge/protocol/rules.h"

namespace app {

/// One rule, and where it is set.
struct RuleRow
{
    QString name;
    bridge::Verdict verdict = bridge::Verdict::Allow; ///< This is the verdict that is enforced.
    QString caseName;                                 ///< It is empty for a global rule.
    /// Says how other rules bear on this one.
    bridge::Text note;
};

/// The global rules and one case's own, and what follows from the two together. Only an `allow`
/// loosens another rule.
struct CaseRules
{
    DECLARE_TR_TEXT(app::CaseRules)

public:
    QString caseName;
    bridge::Rules global;
    bridge::Rules own;

    /// Returns the sets that judge a call in the case. The strictest verdict of any counts.
    QList<bridge::Rules> enforced() const;
    /// Returns the verdict that holds in the case for each name that has a rule.
    bridge::Rules merged() const;

    QList<RuleRow> ownRows() const;
    /// Returns the case's own rows, and then those of the global rules of other names.
    QList<RuleRow> rowsInForce() const;
    /// Says how the case bears on this global rule, or nothing if it doesn't.
    bridge::Text noteOnGlobal(const QString &name) const;
    /// Says how the rules that are set beside this one bear on it, or nothing if they don't.
    static bridge::Text noteAmong(const bridge::Rules &rules, const QString &name);

private:
    bridge::Text noteOnOwn(const QString &name) const;
    /// Lists the global rules that ask or deny, and that the case's rule of this name loosens.
    QStringList loosenedBy(const QString &name) const;
};

} // namespace app
