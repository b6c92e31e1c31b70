#include "local_socket.h"
#include "support/cases.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QStatusBar>
#include <QTableView>
#include <QtTest/qtest_widgets.h>

TEST_CASE("a case is added, set, reset and removed in the window")
{
    TestDesktop ui(withReaTools());
    const LocalSocket socket(ui);
    const QString folder = ui.path("Invoice März");
    writeFile(folder + "/sample", "x");
    ui.open(ui::Page::Cases);
    CHECK(ui.shows("No cases yet"));
    ui.click("Add a case…");
    ui.type("Folder", ui.path("nowhere"));
    ui.click("Add case");
    CHECK(ui.shows("A case needs a folder that exists"));
    ui.find<QLineEdit>("Folder")->setText(folder);
    QTest::keyClick(ui.find<QLineEdit>("Folder"), Qt::Key_Return);
    CHECK(ui.rowHolds("Cases", 0, "Invoice-Marz"));
    CHECK(eventually([&] { return ui.find<QCheckBox>("Use for chat programs")->isChecked(); }));

    ui.openCaseSettings("General");
    ui.click("Copy case URL");
    CHECK(QGuiApplication::clipboard()->text().endsWith("/mcp/cases/Invoice-Marz"));
    ui.type("Park for", "long");
    ui.click("Apply");
    CHECK(ui.shows("park_seconds must be"));
    ui.type("Park for", "90");
    ui.find<QComboBox>("Park for: unit")->setCurrentText("minutes");
    ui.click("Apply");
    CHECK(ui.shows("Applied."));
    CHECK(report(ui, {"case", "list"})[0]["park_seconds"] == 90 * 60);

    {
        TestChat chat(ui, "/");
        chat.call("open_binary", {{"path", "sample"}});
        chat.analyze("main");
        chat.process.closeWriteChannel();
        chat.exitCode();
    }
    CHECK(ui.rowHolds("Cases", 0, "Parked"));
    ui.openCaseSettings("Evidence");
    CHECK(ui.rowHolds("Saved Evidence", 0, "In the case|1|0|"));
    ui.choose("More", "Reset…");
    ui.answer("Reset");
    CHECK(ui.rowHolds("Saved Evidence", 0, "Set aside by a reset|1|0|"));
    ui.click("Save Evidence…");
    ui.pick(ui.path("aside.json"));
    CHECK(eventually([&ui] {
        return ui.window().statusBar()->currentMessage().startsWith("The Evidence is in "
                                                                    + ui.path("aside.json"));
    }));
    CHECK(parseJson(readFile(ui.path("aside.json")))["records"][0]["parameters"]["subject"]
          == "main");
    ui.openTab("About this case", "Samples");
    CHECK(ui.shows("No samples yet"));

    ui.choose("More", "Remove…");
    ui.click("Delete its journal and saved Evidence too");
    ui.answer("Remove");
    CHECK(ui.shows("No cases yet"));
    CHECK(eventually([&] { return !QFile::exists(ui.path("bridge/cases/Invoice-Marz")); }));
    CHECK(QFile::exists(folder + "/sample"));
}

TEST_CASE("the journal in the window is filtered, shows a call's arguments, and is exported")
{
    TestDesktop ui(withReaTools());
    const LocalSocket socket(ui);
    addCase(ui);
    ui.open(ui::Page::Cases);
    ui.openTab("About this case", "Journal");
    report(ui, {"call", "--case", "one", "open_binary", R"({"path":"sample"})"});
    report(ui, {"call", "--case", "one", "analyze_function", R"({"subject":"<b>decrypt</b>"})"});
    report(ui, {"call", "--case", "one", "close_binary"});

    CHECK(ui.rowHolds("Journal", 1, "|analyze_function: <b>decrypt</b>|sample|"));
    ui.find<QComboBox>("Entries")->setCurrentText("Calls and events");
    CHECK(ui.rowHolds("Journal", 1, "REA was parked"));
    CHECK(ui.find<QComboBox>("Sample")->itemText(1).startsWith("sample ("));
    ui.type("Search the journal", "decrypt");
    CHECK(ui.rowCountBecomes("Journal", 1));
    ui.find<QTableView>("Journal")->selectRow(0);
    CHECK(ui.find<QPlainTextEdit>("The selected entry")
              ->toPlainText()
              .contains(R"("subject": "<b>decrypt</b>")"));

    ui.click("Open its result");
    CHECK(ui.rowHolds("Tree", 0, "shipped-artifact"));
    ui.type("Find in this result", "normalized");
    CHECK(eventually([&] {
        return ui.find<QAbstractItemView>("Tree")->currentIndex().siblingAtColumn(1).data()
               == "<b>decrypt</b>";
    }));
    ui.find<QWidget>("Tree")->window()->close();

    ui.click("Export…");
    ui.pick(ui.path("report"));
    CHECK(ui.shows("report.md: 1"));
    CHECK(readFile(ui.path("report.md")).contains("analyze_function"));
}

TEST_CASE("chats that share a REA say so, count its memory once, and outlast it")
{
    TestDesktop ui(withReaTools());
    const LocalSocket socket(ui);
    const QString folder = addCase(ui);
    TestChat first(ui, folder);
    TestChat second(ui, folder);
    first.open("sample");
    const qint64 pid = second.pid();
    const QString shared = QString("|Shared REA %1|").arg(pid);
    CHECK(ui.rowHolds("Sessions", 0, shared));
    CHECK(ui.rowHolds("Sessions", 1, shared));
    CHECK(ui.shows("Shares its REA with"));
    CHECK(eventually(
        [&] { return (ui.row("Sessions", 0) + ui.row("Sessions", 1)).count(" MiB|") == 1; }));

    ui.choose("More", "Stop its REA");
    CHECK(ui.shows("Other chats use the same REA"));
    ui.answer("Stop REA");
    CHECK(eventually([pid] { return !isAlive(pid); }));
    CHECK(first.code() == "one");
    CHECK(second.pid() == first.pid());
    first.leave();
    second.leave();
}

TEST_CASE("a session's folder becomes a case, whose variables are its own")
{
    TestDesktop ui;
    const LocalSocket socket(ui);
    QDir().mkpath(ui.path("work"));
    TestChat chat(ui, ui.path("work"));
    ui.click("Make this folder a case…");
    ui.click("Add case");
    CHECK(ui.rowHolds("Cases", 0, "work"));
    ui.openCaseSettings("Variables");
    ui.type("A variable's name", "MINE");
    ui.click("Add variable");
    ui.type("MINE", "1");
    ui.click("Apply");
    CHECK(ui.shows("Applied."));
    CHECK(chat.variable("MINE") == "1");
    CHECK(report(ui, {"sessions"})[0]["case"] == "work");
    CHECK(report(ui, {"env", "list"}) == QJsonArray());
    chat.process.closeWriteChannel();
    chat.exitCode();
}

TEST_CASE("the tray menu chooses the case for chat programs")
{
    TestDesktop ui;
    const LocalSocket socket(ui);
    const QMenu *choice = nullptr;
    for (const QAction *item : ui.desktop.tray().menu().actions()) {
        if (item->text().startsWith("Case for chat programs"))
            choice = item->menu();
    }
    REQUIRE(choice);
    CHECK_FALSE(choice->menuAction()->isVisible());
    addCase(ui, "one");
    addCase(ui, "two");
    CHECK(choice->menuAction()->isVisible());
    choice->actions().at(2)->trigger();
    CHECK(eventually([&] { return choice->title() == "Case for chat programs: two"; }));
    report(ui, {"case", "remove", "two"});
    CHECK(choice->actions().size() == 2);
    CHECK(choice->actions().first()->isChecked());
}

TEST_CASE("a call of a case's session is opened with its own arguments")
{
    TestDesktop ui(withReaTools());
    const LocalSocket socket(ui);
    TestChat chat(ui, addCase(ui));
    chat.call("open_binary", {{"path", "sample"}});
    chat.analyze("first");
    chat.begin("analyze_function", 7, ui.path("go"));
    REQUIRE(ui.rowHolds("Calls", 0, "|Running"));
    CHECK(ui.rowHolds("Sessions", 0, "|Case one||sample|"));
    CHECK(ui.shows("/sample (SHA-256 " + ui.row("Sessions", 0).section('|', 5, 5)));

    ui.find<QTableView>("Calls")->selectRow(2);
    const QPlainTextEdit *details = ui.find<QPlainTextEdit>("The selected call");
    CHECK(eventually([&] { return details->toPlainText().contains(R"("path": "sample")"); }));
    ui.find<QTableView>("Calls")->selectRow(1);
    CHECK(eventually([&] { return details->toPlainText().contains(R"("subject": "first")"); }));
    writeFile(ui.path("go"), "");
    CHECK(ui.rowHolds("Calls", 0, "|Done"));
    chat.process.closeWriteChannel();
    chat.exitCode();
}

TEST_CASE("unapplied edits stay with their case while another is on display")
{
    TestDesktop ui;
    const LocalSocket socket(ui);
    addCase(ui, "one");
    addCase(ui, "two");
    ui.open(ui::Page::Cases);
    ui.openCaseSettings("General");
    ui.type("Park for", "90");
    ui.click("Record tool calls in the journal");
    ui.openCaseSettings("Variables");
    ui.type("Ghidra's memory, such as 8G", "2G");

    ui.select("Cases", "two");
    CHECK(ui.find<QLineEdit>("Ghidra's memory, such as 8G")->text() == "");
    ui.openCaseSettings("General");
    CHECK(ui.find<QLineEdit>("Park for")->text() == "4");
    CHECK(ui.find<QComboBox>("Park for: unit")->currentText() == "hours");

    ui.select("Cases", "one");
    CHECK(ui.find<QLineEdit>("Park for")->text() == "90");
    CHECK_FALSE(ui.find<QCheckBox>("Record tool calls in the journal")->isChecked());
    ui.openCaseSettings("Variables");
    CHECK(ui.find<QLineEdit>("Ghidra's memory, such as 8G")->text() == "2G");
}
