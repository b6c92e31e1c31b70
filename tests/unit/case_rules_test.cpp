#include "app/settings/case_rules.h"
#include "support/catch.h"

#include <random>

namespace {

using bridge::Rules;
using bridge::Ruling;
using bridge::Verdict;

/// Judges a call of "tool", which is in `@run` and `@write`.
Verdict verdictUnder(const QList<Rules> &sets)
{
    Verdict strictest = Verdict::Allow;
    for (const Rules &rules : sets)
        strictest =
            std::max(strictest, Ruling::forTool(rules, "tool")
                                    .value_or(Ruling::strictest(rules, {"tool", "@run", "@write"}))
                                    .verdict);
    return strictest;
}

Verdict verdictInCase(const Rules &global, const Rules &own)
{
    return verdictUnder(app::CaseRules{"one", global, own}.enforced());
}

} // namespace

TEST_CASE("without an allow, no rule loosens another")
{
    std::mt19937 random(7);
    const auto anyRules = [&random] {
        Rules rules;
        for (const char *name : {"@run", "@network", "@write", "tool", "other"}) {
            if (const auto pick = random() % 3; pick > 0)
                rules.insert(name, Verdict(pick));
        }
        return rules;
    };
    for (int round = 0; round < 2000; ++round) {
        const Rules global = anyRules();
        const Rules own = anyRules();
        const QStringList names{"tool", "@run", "@write"};
        REQUIRE(verdictInCase(global, own)
                == std::max(Ruling::strictest(global, names).verdict,
                            Ruling::strictest(own, names).verdict));
    }
}

TEST_CASE("an allow loosens the rule of its own name, and a tool's allow its classes too")
{
    const Rules denied{{"@run", Verdict::Deny}};
    CHECK(verdictInCase(denied, {{"@run", Verdict::Allow}}) == Verdict::Allow);
    CHECK(verdictInCase(denied, {{"tool", Verdict::Allow}}) == Verdict::Allow);
    CHECK(verdictInCase({{"tool", Verdict::Allow}}, denied) == Verdict::Allow);
    CHECK(verdictInCase(denied, {{"@write", Verdict::Allow}}) == Verdict::Deny);
    CHECK(verdictInCase({{"@run", Verdict::Allow}}, denied) == Verdict::Deny);
    CHECK(verdictInCase({{"tool", Verdict::Deny}}, {{"@run", Verdict::Allow}}) == Verdict::Deny);
    CHECK(verdictInCase({{"tool", Verdict::Allow}}, {{"tool", Verdict::Ask}}) == Verdict::Ask);
}

TEST_CASE("a rule's note names the rule of the other level that bears on it")
{
    const app::CaseRules rules{
        "one",
        {{"@run", Verdict::Deny}, {"a", Verdict::Allow}, {"b", Verdict::Ask}},
        {{"@write", Verdict::Deny}, {"c", Verdict::Allow}, {"d", Verdict::Ask}}};
    QMap<QString, QString> notes;
    for (const app::RuleRow &row : rules.rowsInForce())
        notes.insert(row.name, row.note.english());
    CHECK(notes["@run"] == "The case one loosens it with \"c allow\".");
    CHECK(notes["a"].startsWith("It loosens \"@write deny\" in the case one"));
    CHECK(notes["b"].contains("In the case one, \"@write deny\" comes first"));
    CHECK(notes["c"].startsWith("It loosens the global \"@run deny\""));
    CHECK(notes["d"].startsWith("The global \"@run deny\" comes first"));
    CHECK(notes["d"].contains("The rule \"@write deny\" comes first"));
}
