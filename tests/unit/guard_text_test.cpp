#include "app/present/guard_text.h"
#include "support/basics.h"

using app::GuardText;
using bridge::SandboxMode;
using bridge::Verdict;

namespace {

QStringList answersFor(const bridge::Rules &rules, SandboxMode sandbox = SandboxMode::Off)
{
    QStringList texts;
    for (const GuardText::Answer &answer : GuardText::answers({rules, sandbox}, "/case"))
        texts << answer.text;
    return texts;
}

} // namespace

TEST_CASE("the answers never promise more than the rules and the sandbox keep")
{
    CHECK(answersFor({})
          == QStringList{"Yes. They run as you, with no sandbox.", "Yes.",
                         "Yes. It can write wherever you can."});
    CHECK(answersFor({{"@network", Verdict::Deny}})[1] == "Yes, through a program that it runs.");
    CHECK(answersFor({{"@run", Verdict::Ask}, {"@network", Verdict::Deny}})[1]
          == "Only through a program that you approve.");
    CHECK(answersFor({{"@run", Verdict::Deny}, {"@network", Verdict::Deny}}).first(2)
          == QStringList{"No.", "No."});
    CHECK(answersFor({}, SandboxMode::Online)[1] == "Yes.");
    const QStringList offline = answersFor({}, SandboxMode::Offline);
    CHECK(offline[1].startsWith("No."));
    CHECK(offline[2].contains("only in /case"));
}

TEST_CASE("a tool whose own rule is looser than a class's is named")
{
    CHECK(
        GuardText::exceptions({{"@run", Verdict::Ask}, {"a", Verdict::Allow}, {"b", Verdict::Deny}})
            .endsWith(": a."));
    CHECK(GuardText::exceptions({{"a", Verdict::Allow}}).isEmpty());
    CHECK(GuardText::exceptions({{"@run", Verdict::Deny}, {"a", Verdict::Ask}}).isEmpty());
}

TEST_CASE("nothing in a call's arguments can hide from the one who approves it")
{
    const QString command = QString("ls") + QChar(0x202e)
                            + QString::fromUtf8("\u200b\u00a0\U000E0041") + QString(20, ' ')
                            + "; rm";
    const QString shown = GuardText::arguments(QJsonObject{{"command", command}}, {});
    CHECK(shown.contains(R"(ls\u202e\u200b\u00a0\udb40\udc41\u0020)"));
    CHECK(parseJson(shown.toUtf8())["command"] == command);
    CHECK(GuardText::arguments(QJsonObject{{"path", QString::fromUtf8("März 解析")}}, {})
              .contains(QString::fromUtf8("März 解析")));
    CHECK(GuardText::arguments(QJsonValue::Undefined, "{\x1b") == R"({\u001b)");
}
