#include "app/handover/cited_result.h"
#include "app/handover/concealer.h"
#include "app/present/wording.h"
#include "app/rea/tools/tool_classes.h"
#include "support/basics.h"

#include <QJsonArray>
#include <QJsonObject>

TEST_CASE("a secret is concealed however JSON spells it, and the rest keeps its bytes")
{
    app::Concealer concealer;
    for (const char *secret : {"a\"b/ü", "12345678", "nothing"})
        concealer.addSecret(secret);
    CHECK(
        concealer.json(R"({"a\"b\/\u00fc": [12345678, 1.50, "{\"k\":\"a\\\"b/ü\"}", "\nothing"]})")
        == R"({"[REDACTED]": ["[REDACTED]", 1.50, "{\"k\":\"[REDACTED]\"}", "\nothing"]})");
}

TEST_CASE("a folder is concealed only where it is meant")
{
    app::Concealer concealer;
    concealer.addHome("/root");
    concealer.addPrivateFolder("/root/cases/two");
    CHECK(concealer.text(
              R"(/root/a /rootfs /var/root \n/root. file:///root/cases/two/x /root/cases/two-b)")
          == R"(~/a /rootfs /var/root \n~. file://[REDACTED]/x ~/cases/two-b)");
}

TEST_CASE("a longer home is concealed whatever comes before it")
{
    app::Concealer concealer;
    concealer.addHome("/home/me");
    CHECK(concealer.text("\x1b[32m/home/me/a -isystem/home/me /home/meg")
          == "\x1b[32m~/a -isystem~ /home/meg");
}

TEST_CASE(
    "a report prints the lines of a long result that its finding names, and a program's output")
{
    const auto excerpts = [](const QJsonValue &result, const QString &note) {
        QStringList texts;
        for (const app::Excerpt &each : app::excerptsOf(
                 {.reply =
                      toJson(QJsonObject{{"structuredContent", QJsonObject{{"result", result}}}})},
                 note))
            texts << each.text;
        return texts;
    };
    QJsonArray strings;
    for (int number = 0; number < 500; ++number)
        strings.append(QString("text_%1").arg(number));
    CHECK(excerpts(strings, "It has text_300.")
          == QStringList{"  - text_299\n  - text_300\n  - text_301"});
    CHECK(excerpts(strings, "Nothing here").first().count('\n') == 59);
    CHECK(
        excerpts(
            parseJson(R"({"frames":[{"data":"Access\r\n"},{"data":"granted"}],"exit":{"code":3}})"),
            "It lets us in")
            .join('|')
        == "Access\ngranted|code: 3");
}

TEST_CASE("a tool that no REA has described counts as a capture by its name")
{
    for (const char *tool :
         {"capture_process_scenario", "inspect_web_page", "run_gdb_command", "list_adb_devices"})
        CHECK(app::rea::mayReachOut(tool));
    for (const char *tool :
         {"compare_functions", "compare_web_captures", "list_strings", "inventory_artifact"})
        CHECK_FALSE(app::rea::mayReachOut(tool));
}

TEST_CASE("a stack in REA's log gets lines of its own")
{
    CHECK(app::Wording::errorLine(
              R"({"level":50,"msg":"failed","err":{"type":"Error","stack":"Error\n  at \u001b"}})")
          == "ERROR failed err={\"type\":\"Error\"}\n    Error\n      at \\u001b");
}
