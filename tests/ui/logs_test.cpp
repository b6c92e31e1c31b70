#include "test_desktop.h"
#include "ui/models/log_model.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QScrollBar>
#include <QTableView>

using bridge::LogLevel;

TEST_CASE("the log is filtered by level, source, session and text")
{
    TestDesktop ui;
    ui.open(ui::Page::Logs);
    McpSession first(ui.endpoint);
    McpSession second(ui.endpoint);
    first.call("stderr", {{"text", "Apple\npear\n"}});
    second.call("stderr", {{"text", "apple pie\n"}});
    ui.endpoint.request("GET /nowhere").status();
    const QAbstractItemModel *model = ui.find<QTableView>("Log")->model();
    const auto hasRows = [&](int count) {
        return eventually([&] { return model->rowCount() == count; });
    };

    ui.find<QComboBox>("Level")->setCurrentText("Warnings and up");
    CHECK(ui.rowHolds("Log", 0, "WARN|Bridge||request refused"));
    ui.find<QComboBox>("Level")->setCurrentIndex(0);
    ui.find<QComboBox>("Source")->setCurrentText("REA");
    CHECK(hasRows(3));
    ui.type("Filter by text", "APPLE");
    CHECK(hasRows(2));
    auto *sessions = ui.find<QComboBox>("Session");
    REQUIRE(eventually([&] { return sessions->count() == 3; }));
    sessions->setCurrentIndex(sessions->findText(second.id.left(8), Qt::MatchContains));
    CHECK(hasRows(1));

    ui.click("Copy");
    CHECK(QGuiApplication::clipboard()->text().endsWith("\tINFO\tREA\t" + second.id.left(8)
                                                        + "\tapple pie\n"));
    ui.click("Save…");
    auto *dialog = ui.find<QFileDialog>("");
    dialog->setDirectory(ui.path());
    static_cast<QDialog *>(dialog)->accept();
    CHECK(eventually([&] {
        return readFile(ui.path("rea-bridge.log")) == QGuiApplication::clipboard()->text();
    }));
}

TEST_CASE("the log follows its end, and while paused loses nothing")
{
    TestDesktop ui;
    ui.open(ui::Page::Logs);
    auto *table = ui.find<QTableView>("Log");
    McpSession session(ui.endpoint);
    session.call("stderr", {{"text", "noise\n"}, {"times", 200}});
    REQUIRE(ui.rowHolds("Log", 200, "noise"));
    CHECK(eventually([&] { return table->verticalScrollBar()->value() > 100; }));

    ui.click("Pause");
    ui.log.write(LogLevel::Info, "meanwhile");
    const int rows = table->model()->rowCount();
    ui::LogModel witness(ui.log);
    ui.log.write(LogLevel::Info, "later");
    REQUIRE(eventually([&] { return witness.lineAt(witness.rowCount() - 1).endsWith("later"); }));
    CHECK(table->model()->rowCount() == rows);
    ui.click("Pause");
    CHECK(ui.rowHolds("Log", table->model()->rowCount() - 2, "meanwhile"));
}

TEST_CASE("the log model keeps the last 100,000 lines, filtered or not")
{
    bridge::Log log("test");
    ui::LogModel model(log);
    const QAbstractItemModelTester tester(&model,
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    model.setFilter({.minLevel = LogLevel::Warn});
    for (int line = 0; line < 110'000;) {
        for (const int batchEnd = line + 5000; line < batchEnd; ++line)
            log.write(line % 2 == 0 ? LogLevel::Info : LogLevel::Warn, QString::number(line));
        REQUIRE(eventually([&] {
            return model.rowCount() > 0
                   && model.lineAt(model.rowCount() - 1).endsWith('\t' + QString::number(line - 1));
        }));
    }
    CHECK(model.rowCount() == 50'000);
    CHECK(model.lineAt(0).endsWith("\t10001"));
    model.setFilter({});
    CHECK(model.rowCount() == 100'000);
    CHECK(model.lineAt(0).endsWith("\t10000"));
}

TEST_CASE("one of REA's JSON log records is shown as its message, and filtered by its own level")
{
    TestDesktop ui;
    ui.open(ui::Page::Logs);
    ui.find<QComboBox>("Level")->setCurrentText("Errors");
    McpSession(ui.endpoint).call("stderr", {{"text", "{\"level\":50,\"msg\":\"It failed\"}\n"}});
    CHECK(ui.rowHolds("Log", 0, "|ERROR|REA|"));
    CHECK(ui.row("Log", 0).endsWith("|It failed"));
}
