// A case's samples, findings and search in the window, and handing it over from there.

#include "local_socket.h"
#include "support/cases.h"
#include "support/journal.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTextBlock>
#include <QTreeView>
#include <QtTest/qtest_widgets.h>

namespace {

constexpr const char *keyCheck =
    "int check(char *key)\n{\n  return strcmp(key, \"<b>ACME</b>\");\n}";

/// The window on the case "one", whose sample has been decompiled.
struct DecompiledCase : TestDesktop
{
    DecompiledCase()
        : TestDesktop(withReaTools())
        , socket(*this)
        , folder(addCase(*this))
    {
        writeFile(folder + "/sample", keyCheck);
        TestChat chat(*this, folder);
        chat.open("sample");
        chat.call("set_comment", {{"comment", "renamed"}});
        chat.code();
        chat.leave();
        open(ui::Page::Cases);
    }

    bool codeBecomes(const QString &text)
    {
        return eventually([&] { return find<QPlainTextEdit>("Code")->toPlainText() == text; });
    }

    const LocalSocket socket;
    const QString folder;
};

} // namespace

TEST_CASE("a sample is analysed, kept and stopped from its case's page")
{
    TestDesktop ui(withReaTools());
    const LocalSocket socket(ui);
    const QString folder = addCase(ui);
    ui.open(ui::Page::Cases);
    CHECK(ui.shows("No samples yet"));
    ui.click("Analyse a file…");
    ui.pick(folder + "/sample");
    CHECK(ui.rowHolds("Samples", 0, "sample|" + sha256Of("one").left(8) + "|Parked|"));
    CHECK(ui.rowHolds("Samples", 0, " MiB||1|0"));
    CHECK(ui.rowHolds("What has been done", 0, "list_documents|1|"));
    ui.click("Keep its REA running");
    CHECK(ui.rowHolds("Samples", 0, "|Parked, kept|"));

    TestChat chat(ui, folder);
    chat.open("sample");
    CHECK(ui.rowHolds("Samples", 0, "|tester|"));
    const qint64 pid = chat.pid();
    ui.click("Stop its REA");
    ui.answer("Stop REA");
    CHECK(ui.rowHolds("Samples", 0, "|Not running|"));
    CHECK(eventually([pid] { return !isAlive(pid); }));
    chat.leave();

    writeFile(ui.path("no-import"), {});
    ui.click("Analyse now");
    CHECK(ui.shows("sample wasn't analysed."));
}

TEST_CASE_METHOD(DecompiledCase,
                 "a search opens its hit as code, which is noted, and the finding leads back to it")
{
    openTab("About this case", "Search");
    type("Search results, Evidence and findings", "no such text");
    CHECK(shows("Nothing was found."));
    type("Search results, Evidence and findings", "<b>acme");
    CHECK(rowHolds("Hits", 0, "procedure_pseudo_code|"));
    REQUIRE(codeBecomes(keyCheck));
    auto *code = find<QPlainTextEdit>("Code");
    CHECK(eventually([code] { return code->textCursor().selectedText() == "<b>ACME"; }));
    CHECK(code->document()->firstBlock().layout()->formats().size() == 3);

    click("Note this…");
    click("Save finding");
    CHECK(shows("A note needs some text"));
    QTest::keyClicks(find<QPlainTextEdit>("What was found"), "The key is <i>fixed</i>.");
    click("Cancel");
    answer("Cancel");
    click("Save finding");
    openTab("About this case", "Findings");
    CHECK(rowHolds("Findings", 0, "The key is <i>fixed</i>.||sample ("));
    CHECK(codeBecomes(keyCheck));
    click("Copy");
    CHECK(QGuiApplication::clipboard()->text() == keyCheck);

    click("Edit…");
    find<QPlainTextEdit>("What was found")->setPlainText("Corrected");
    click("Save finding");
    CHECK(rowHolds("Findings", 0, "|Corrected|"));
    CHECK(report(*this, {"note", "list"})[0]["cites"] == QJsonArray{lastRowId(*this).toInt()});
    click("Remove…");
    answer("Remove");
    CHECK(shows("No findings yet"));
}

TEST_CASE_METHOD(DecompiledCase, "a search keeps to its case unless it is asked for all")
{
    addCase(*this, "two");
    report(*this, {"note", "add", "ACME elsewhere", "--case", "two"});
    openTab("About this case", "Search");
    type("Search results, Evidence and findings", "acme elsewhere");
    CHECK(shows("Nothing was found."));
    find<QComboBox>("Where to search")->setCurrentText("In all cases");
    CHECK(rowHolds("Hits", 0, "Finding||two|"));
    CHECK(eventually(
        [this] { return find<QPlainTextEdit>("The finding")->toPlainText() == "ACME elsewhere"; }));
}

TEST_CASE_METHOD(
    DecompiledCase,
    "Call a tool offers REA's tools and their arguments, and shows a long result in parts")
{
    click("Call a tool…");
    auto *tool = find<QComboBox>("Tool");
    REQUIRE(eventually([tool] { return tool->findText("binary_session") >= 0; }));
    tool->setCurrentText("binary_session");
    find<QComboBox>("detail")->setCurrentText("complete");
    click("Call");
    CHECK(shows("Done."));
    CHECK(report(*this, {"journal", "--limit", "1"})[0]["arguments"]
          == QJsonObject{{"detail", "complete"}});
    type("Find in this result", "tool_avail");
    CHECK(eventually(
        [this] { return find<QTreeView>("Tree")->currentIndex().data() == "tool_availability"; }));

    tool->setCurrentText("big");
    type("Arguments, as JSON", "{oops");
    click("Call");
    CHECK(shows("must be a JSON object"));
    type("Arguments, as JSON", R"({"size":1000000})");
    click("Call");
    CHECK(find<QSpinBox>("Part")->maximum() == 25);
    CHECK(find<QPlainTextEdit>("Code")->toPlainText().size() == 40'000);
    click("Copy");
    CHECK(QGuiApplication::clipboard()->text().size() == 1'000'000);
}

TEST_CASE_METHOD(
    DecompiledCase,
    "a case is reported, exported and imported in the window, and its edits wait for a click")
{
    choose("Hand over", "Write a report…");
    type("File", path("report.txt"));
    click("Write report");
    CHECK(shows("ends in .html or .md"));
    writeFile(path("report.html"), "mine");
    type("File", path("report.html"));
    click("Write report");
    answer("Replace");
    CHECK(shows("The report is in"));
    CHECK(readFile(path("report.html")).contains("procedure_pseudo_code"));
    click("Close");

    choose("Hand over", "Export the case…");
    type("File", path("one.zip"));
    click("Add the samples");
    click("Export");
    CHECK(shows("Edits: 1. Samples: 1."));
    click("Close");

    click("Import a case…");
    CHECK(find<QLineEdit>("Package")->window()->focusWidget() == find<QLineEdit>("Package"));
    type("Package", path("one.zip"));
    CHECK_FALSE(find<QPushButton>("Import")->isEnabled());
    type("Folder", path("second"));
    click("Import");
    CHECK(shows("There is a case \"one\" already."));
    type("Name", "second");
    click("Import");
    CHECK(shows("The case second has been imported."));
    click("Close");
    CHECK(rowHolds("Samples", 0, "/sample|" + sha256Of(keyCheck).left(8)));

    TestChat chat(*this, path("second"));
    CHECK(chat.code() == keyCheck);
    click("Review the edits…");
    click("Accept the edits");
    CHECK(eventually([&] { return chat.code() == keyCheck + QString(" renamed"); }));
    chat.leave();
}
TEST_CASE("a journal that can't be read isn't shown as a case with no findings")
{
    TestDesktop ui;
    const LocalSocket socket(ui);
    addCase(ui);
    report(ui, {"note", "add", "A finding", "--case", "one"});
    runOnJournal(ui, "PRAGMA user_version = 99");
    ui.open(ui::Page::Cases);
    ui.openTab("About this case", "Findings");
    CHECK(ui.shows("version 99"));
    for (const QLabel *label : ui.window().findChildren<QLabel *>())
        CHECK_FALSE((label->isVisible() && label->text() == "No findings yet"));
}
