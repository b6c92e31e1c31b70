#include "local_socket.h"
#include "support/cases.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QTableView>
#include <QtTest/qtest_widgets.h>

TEST_CASE("a held call is announced, shown whole and answered in the window")
{
    TestDesktop ui(withReaTools());
    const LocalSocket socket(ui);
    TestChat chat(ui, addCase(ui));
    ui.open(ui::Page::Sessions);
    const auto run = [&chat](int id, const QString &subject) {
        chat.send(rpc("tools/call", id,
                      {{"name", "capture_process_scenario"},
                       {"arguments", QJsonObject{{"subject", subject}, {"password", "hunter2"}}}}));
    };
    run(1, "<b>first</b>");
    REQUIRE(eventually([&] { return !ui.notices.isEmpty(); }));
    CHECK(ui.notices[0].text.contains("Case one: capture_process_scenario"));
    CHECK(ui.notices[0].text.contains("<b>first</b>"));
    CHECK_FALSE(ui.notices[0].text.contains("hunter2"));
    run(2, "second");
    run(3, QString(200'000, 'x'));
    CHECK(ui.shows("3 calls wait for your approval"));
    CHECK(ui.rowHolds("Calls", 0, "|Needs approval"));
    ui.open(ui::Page::Cases);
    ui.openTab("About this case", "Journal");
    CHECK(ui.rowHolds("Journal", 0, "|Needs approval"));

    ui.click("Review waiting calls…");
    const QPlainTextEdit *arguments = ui.find<QPlainTextEdit>("Arguments");
    CHECK(arguments->toPlainText().contains("<b>first</b>"));
    CHECK(arguments->toPlainText().contains("hunter2"));
    CHECK(ui.shows("\nCase: one\nFolder: "));
    ui.click("Refuse");
    CHECK(chat.next()["result"]["isError"] == true);
    CHECK(ui.notes("analysing") == 0);
    REQUIRE(eventually([&] { return arguments->toPlainText().contains("second"); }));
    ui.click("Approve");
    CHECK(resultIn(chat.next()["result"]["structuredContent"])["subject"] == "second");

    CHECK(ui.shows("too long to show whole"));
    CHECK_FALSE(ui.find<QPushButton>("Approve")->isEnabled());
    chat.send(rpc("notifications/cancelled", QJsonValue::Undefined, {{"requestId", 3}}));
    CHECK(ui.shows("No call waits any more"));
}

TEST_CASE("the window says what an agent can do in a case, and changes it")
{
    TestDesktop ui(withReaTools());
    const LocalSocket socket(ui);
    const QString folder = addCase(ui);
    TestChat chat(ui, folder);
    chat.pid();
    ui.open(ui::Page::Cases);
    ui.openCaseSettings("Guard");
    CHECK(ui.shows("Only if you approve the call. They run as you"));
    CHECK(ui.find<QRadioButton>("Ask before running")->isChecked());
    ui.click("Static only");
    CHECK(ui.rowHolds("Rules", 1, "(@run)|Deny|This case"));
    CHECK(chat.ask(toolCall("capture_process_scenario", 1))["result"]["isError"] == true);

    ui.type("Tool or class", "two words");
    ui.click("Set rule");
    CHECK(ui.shows("A rule is for one tool's name"));
    ui.type("Tool or class", "capture_process_scenario");
    ui.click("Set rule");
    CHECK(ui.shows("comes first, if the tool is in that class"));
    CHECK(chat.ask(toolCall("capture_process_scenario", 2))["result"]["isError"] == true);
    ui.type("Tool or class", "capture_process_scenario");
    ui.find<QComboBox>("Rule")->setCurrentText("Allow");
    ui.click("Set rule");
    CHECK(ui.shows("which come first: capture_process_scenario"));
    ui.find<QTableView>("Rules")->selectRow(1);
    ui.click("Remove rule");
    CHECK(eventually([&] { return !ui.find<QRadioButton>("Static only")->isChecked(); }));

    CHECK(ui.shows("Your own mix"));
    ui.click("Sandbox…");
    ui.find<QComboBox>("Sandbox")->setCurrentText("Sandbox with no network");
    ui.click("Apply");
    CHECK(ui.shows("Applied."));
    ui.openCaseSettings("Guard");
    CHECK(ui.shows("No. The sandbox has no network."));
    CHECK(ui.shows("only in " + folder));
    CHECK(ui.shows("still runs without this sandbox"));

    ui.openCaseSettings("General");
    ui.find<QComboBox>("Sandbox")->setCurrentText("As in Settings");
    ui.click("Apply");
    CHECK(eventually([&] { return report(ui, {"case", "show", "one"})["sandbox"] == "off"; }));
    ui.click("Copy the case's token");
    CHECK(eventually([] { return QGuiApplication::clipboard()->text().size() == 64; }));
    CHECK(report(ui, {"token", "--case", "one"})["token"] == QGuiApplication::clipboard()->text());
}

TEST_CASE("Settings says what an agent can do outside cases")
{
    TestDesktop ui;
    ui.openSettings("Guard");
    CHECK(ui.shows("Yes. They run as you, with no sandbox."));
    CHECK(ui.find<QRadioButton>("Unrestricted")->isChecked());
    ui.click("Ask first");
    CHECK(ui.rowHolds("Rules", 2, "(@write)|Ask me|All sessions"));
}

TEST_CASE("a runaway raises a notice, and is paused and resumed in the window")
{
    TestDesktop ui;
    McpSession session(ui.endpoint);
    ui.open(ui::Page::Sessions);
    for (int call = 0; call < 301; ++call)
        session.call("echo");
    REQUIRE(eventually([&] { return !ui.notices.isEmpty(); }));
    CHECK(ui.notices[0].title == "An agent may be in a loop");

    ui.choose("More", "Pause");
    REQUIRE(ui.rowHolds("Sessions", 0, "Paused"));
    HttpClient held = session.post(toolCall("echo", 1));
    REQUIRE(eventually([&] { return ui.desktop.services().sessions.live().at(0).heldCalls == 1; }));
    CHECK(ui.rowHolds("Calls", 0, "|Held"));
    ui.click("Resume");
    CHECK(held.nextMessage()["id"] == 1);
}

TEST_CASE("a session's own button reviews that session's call, and not the oldest one")
{
    TestDesktop ui(withReaTools());
    const LocalSocket socket(ui);
    const QString folder = addCase(ui);
    std::array chats{TestChat(ui, folder), TestChat(ui, folder)};
    for (int which = 0; which < 2; ++which) {
        chats[which].send(
            toolCall("capture_process_scenario", 1, {{"subject", which == 0 ? "old" : "new"}}));
        REQUIRE(eventually(
            [&] { return ui.desktop.services().sessions.approvalCount() == which + 1; }));
    }
    ui.window().showPage(ui::Page::Sessions, report(ui, {"approvals"})[1]["session"].toString());
    ui.click("Review its call…");
    const QPlainTextEdit *arguments = ui.find<QPlainTextEdit>("Arguments");
    CHECK(arguments->toPlainText().contains("new"));
    ui.click("Refuse");
    CHECK(ui.rowHolds("Calls", 0, "|Refused by you"));
    CHECK(eventually([&] { return arguments->toPlainText().contains("old"); }));
    ui.click("Refuse");
    CHECK(chats[0].next()["result"]["isError"] == true);
}

TEST_CASE("Enter sets a rule, and leaves other edits unapplied and marked")
{
    TestDesktop ui;
    ui.openSettings("Guard");
    ui.type("Memory for each session (MiB, 0 for no limit)", "5000");
    ui.type("Tool or class", "echo");
    QTest::keyClick(ui.find<QLineEdit>("Tool or class"), Qt::Key_Return);
    CHECK(ui.rowHolds("Rules", 0, "echo|Ask me"));
    CHECK(ui.rowHolds("Sections", 2, "Changes not applied"));
    CHECK_FALSE(readFile(ui.host.paths().settingsFile).contains("5000"));
    auto *memory = ui.find<QLineEdit>("Memory for each session (MiB, 0 for no limit)");
    memory->setFocus();
    QTest::keyClick(memory, Qt::Key_Return);
    CHECK(ui.rowHolds("Sections", 2, "Rules and sandbox"));
    CHECK(readFile(ui.host.paths().settingsFile).contains("5000"));
}

TEST_CASE("the approval dialog says what the call would do, and which file it would run")
{
    TestDesktop ui(withReaTools());
    const LocalSocket socket(ui);
    const QString folder = addCase(ui);
    REQUIRE(QFile::link(folder + "/sample", folder + "/harmless"));
    TestChat chat(ui, folder);
    chat.send(toolCall(
        "capture_process_scenario", 1,
        {{"executable", folder + "/harmless"}, {"arguments", QJsonArray{"--key", "a b"}}}));
    ui.click("Review waiting calls…");
    CHECK(ui.shows("It would run harmless as you, with no sandbox.\nThe program would get these "
                   "arguments: --key 'a b'"));
    CHECK(ui.shows("/harmless, which is " + folder + "/sample\nSHA-256: " + sha256Of("one")));
    ui.click("Refuse");
    CHECK(chat.next()["result"]["isError"] == true);
}
