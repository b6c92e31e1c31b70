#include "local_socket.h"
#include "support/stdio_client.h"
#include "test_desktop.h"
#include "ui/models/session_models.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTextDocumentFragment>

using Level = ui::Status::Level;
using ui::SessionModel;

namespace {

QAction *itemStarting(const QMenu *menu, const QString &text)
{
    QAction *found = nullptr;
    CAPTURE(text);
    REQUIRE(eventually([&] {
        for (QAction *action : menu->actions()) {
            if (action->isVisible() && action->text().remove('&').startsWith(text))
                found = action;
        }
        return found != nullptr;
    }));
    return found;
}

void openTab(TestDesktop &ui, int index)
{
    qobject_cast<QTabWidget *>(ui.find<QTabBar>("About this session")->parent())
        ->setCurrentIndex(index);
}

} // namespace

TEST_CASE("a new session shows with its client, memory and time left")
{
    TestDesktop ui;
    CHECK(ui.shows("No sessions yet"));
    CHECK(ui.desktop.status().level() == Level::Idle);
    McpSession session(ui.endpoint);
    const qint64 pid = session.pid();
    CHECK(ui.rowHolds("Sessions", 0, QString("tester 1.2|||HTTP|Idle|%1|").arg(pid)));
    CHECK(ui.rowHolds("Sessions", 0, " MiB|"));
    CHECK(ui.rowHolds("Sessions", 0, "%|29 min"));
}

TEST_CASE("a lazy session shows as waiting, and says why it has no REA")
{
    TestDesktop ui;
    const LocalSocket socket(ui);
    StdioClient client(ui, {"--lazy"});
    client.shakeHands();
    CHECK(ui.rowHolds("Sessions", 0, "|stdio|Waiting||"));
    CHECK(ui.shows("REA starts when this client needs it"));
}

TEST_CASE("a running call shows with its progress, until it is done")
{
    TestDesktop ui;
    McpSession session(ui.endpoint);
    const int total = GENERATE(4, 0);
    const HttpClient call = session.post(toolCall("held", 1, {{"total", total}}));
    CHECK(ui.rowHolds("Sessions", 0, total == 0 ? "|held (step 1)|" : "|held 25%|"));
    CHECK(ui.find<QTableView>("Sessions")
              ->model()
              ->index(0, SessionModel::Activity)
              .data(ui::PercentRole)
          == (total == 0 ? QVariant() : QVariant(25)));
    CHECK(ui.rowHolds("Calls", 0, "|tools/call|held|"));
    CHECK(ui.desktop.status().level() == Level::Working);

    session.post(rpc("release")).status();
    CHECK(ui.rowHolds("Calls", 0, " B|Done"));
}

TEST_CASE("a session's engines are listed among its processes")
{
    TestDesktop ui;
    McpSession session(ui.endpoint);
    const qint64 engine = session.call("engine")["pid"].toInteger();
    REQUIRE(ui.rowHolds("Calls", 0, "|tools/call|engine|"));
    openTab(ui, 1);
    CHECK(eventually([&] {
        return (ui.row("Processes", 0) + ui.row("Processes", 1))
            .contains(QString("sleep|%1|").arg(engine));
    }));
}

TEST_CASE("REA's stderr shows as plain text")
{
    TestDesktop ui;
    McpSession session(ui.endpoint);
    session.call("stderr", {{"text", "<b>hello</b>\n"}});
    REQUIRE(ui.rowHolds("Calls", 0, "|tools/call|stderr|"));
    openTab(ui, 2);
    CHECK(eventually(
        [&] { return ui.find<QPlainTextEdit>("REA's stderr")->toPlainText() == "<b>hello</b>"; }));
}

TEST_CASE("the table sorts, and the selection stays with its session")
{
    TestDesktop ui;
    const McpSession first(ui.endpoint, initialize("2025-11-25", "alpha"));
    REQUIRE(ui.rowHolds("Sessions", 0, "alpha"));
    const McpSession second(ui.endpoint, initialize("2025-11-25", "Beta"));
    CHECK(ui.rowHolds("Sessions", 0, "Beta"));
    ui.find<QTableView>("Sessions")->sortByColumn(SessionModel::Client, Qt::AscendingOrder);
    CHECK(ui.rowHolds("Sessions", 0, "alpha"));

    ui.click("End session"); // It holds no work, so there is no question.
    CHECK(ui.rowHolds("Sessions", 0, "Ended by you"));
    CHECK_FALSE(first.isOpen());
    CHECK(second.isOpen());
    CHECK(ui.shows("REA exited with code 0"));
}

TEST_CASE("Cancel call and Keep alive leave the session open")
{
    TestDesktop ui;
    const McpSession session(ui.endpoint);
    HttpClient call = session.post(toolCall("silent", 1));
    ui.click("Cancel call");
    CHECK(call.nextMessage()["error"]["code"] == -32603);
    CHECK(ui.rowHolds("Calls", 0, "Cancelled by you"));
    ui.click("Keep alive");
    CHECK(ui.rowHolds("Sessions", 0, "Kept alive"));
    CHECK(session.isOpen());
}

TEST_CASE("ending a session that holds work asks first")
{
    TestDesktop ui(Variables{{"STOP_GRACE_SECONDS", "600"}});
    McpSession session(ui.endpoint);
    const qint64 pid = session.pid();
    session.call("linger");
    ui.click("End session");
    CHECK(ui.answer("Cancel").contains("will be lost"));
    CHECK(session.isOpen());

    ui.click("End session");
    ui.answer("End session");
    CHECK(ui.rowHolds("Sessions", 0, "Stopping"));
    ui.click("Force kill");
    CHECK(ui.shows("REA was killed by SIGKILL"));
    CHECK_FALSE(isAlive(pid));
    CHECK(ui.notices.isEmpty());
}

TEST_CASE("a crash stays on show with its last words, and is announced once")
{
    TestDesktop ui;
    ui.window().hide();
    McpSession first(ui.endpoint);
    const McpSession second(ui.endpoint);
    second.post(toolCall("die", 1, {{"code", 8}})).messages();
    first.call("stderr", {{"text", "last words"}});
    first.post(toolCall("die", 1, {{"code", 9}})).messages();
    const auto told = [&] {
        QString all;
        for (const ui::Notice &notice : ui.notices)
            all += notice.text;
        return all;
    };
    CHECK(eventually([&] { return told().count("REA exited") == 2; }));
    CHECK(ui.desktop.status().level() == Level::Attention);

    ui.window().showPage(ui::Page::Sessions, first.id);
    CHECK(ui.shows("REA exited with code 9"));
    CHECK(eventually(
        [&] { return ui.find<QPlainTextEdit>("REA's stderr")->toPlainText() == "last words"; }));
    CHECK_FALSE(ui.find<QAbstractButton>("Force kill")->isEnabled());
    CHECK(eventually([&] { return ui.desktop.status().level() == Level::Idle; }));
}

TEST_CASE("the tray menu lists each session, shows it and ends it")
{
    TestDesktop ui;
    ui.window().hide();
    const QMenu *menu = &ui.desktop.tray().menu();
    itemStarting(menu, "No sessions");
    const McpSession session(ui.endpoint);
    const QMenu *entry = itemStarting(menu, "tester 1.2: Idle")->menu();
    itemStarting(entry, "Show")->trigger();
    CHECK(ui.shows("Session " + session.id.left(8)));
    itemStarting(entry, "End session")->trigger();
    itemStarting(menu, "No sessions");
    CHECK_FALSE(session.isOpen());

    itemStarting(menu, "Copy token")->trigger();
    CHECK(QGuiApplication::clipboard()->text() == testToken);
    itemStarting(menu, "Copy URL")->trigger();
    CHECK(QGuiApplication::clipboard()->text() == ui.host.settings().url());
}

TEST_CASE("Stop and Quit ask only when work would be lost")
{
    TestDesktop ui;
    const McpSession unused(ui.endpoint);
    ui.click("Stop bridge");
    CHECK(eventually([&] { return ui.host.status().state == app::HostStatus::State::Stopped; }));
    CHECK(ui.desktop.status().level() == Level::Stopped);
    CHECK(HttpClient(ui.endpoint.port).isClosed());
    ui.click("Start bridge");
    REQUIRE(ui.shows("Ready"));

    McpSession(ui.endpoint).call("echo");
    QAction *quit = itemStarting(&ui.desktop.tray().menu(), "Quit");
    quit->trigger();
    CHECK(ui.answer("Cancel").contains("tester"));
    CHECK_FALSE(ui.host.status().isQuitting);
    quit->trigger();
    ui.answer("Quit");
    CHECK(ui.host.status().isQuitting);
}

TEST_CASE("a client's and a tool's name are text everywhere")
{
    TestDesktop ui;
    const QString shown = R"(<h1>a&b\u000a\u0009 1.2)";
    const McpSession session(ui.endpoint, initialize("2025-11-25", "<h1>a&b\n\t"));
    session.post(toolCall("<img src=x>", 1)).messages();
    CHECK(ui.shows(shown));
    CHECK(ui.rowHolds("Calls", 0, "|<img src=x>|"));
    const QString tip =
        ui.find<QTableView>("Sessions")->model()->index(0, 0).data(Qt::ToolTipRole).toString();
    CHECK(QTextDocumentFragment::fromHtml(tip).toPlainText() == shown);
    CHECK(itemStarting(&ui.desktop.tray().menu(), "<h1>")->text().contains("a&&b\\u000a"));
    ui.click("End session");
    CHECK(ui.answer("Cancel").contains(shown));
}

TEST_CASE("every control has a name, and can be reached by keyboard")
{
    TestDesktop ui;
    const McpSession session(ui.endpoint);
    REQUIRE(ui.rowHolds("Sessions", 0, "tester"));
    int controls = 0;
    for (const QWidget *widget : ui.window().findChildren<QWidget *>()) {
        const auto *button = qobject_cast<const QAbstractButton *>(widget);
        const bool isControl = widget->inherits("QPushButton") || widget->inherits("QCheckBox")
                               || widget->inherits("QLineEdit") || widget->inherits("QComboBox")
                               || widget->inherits("QTableView")
                               || widget->inherits("QPlainTextEdit");
        if (!isControl)
            continue;
        ++controls;
        CAPTURE(widget->metaObject()->className());
        CHECK_FALSE((button ? button->text() : widget->accessibleName()).isEmpty());
        CHECK((widget->focusPolicy() & Qt::TabFocus) != 0);
    }
    CHECK(controls > 40);
}

TEST_CASE("any run of changes leaves a table model with the rows it was given")
{
    const int seed = GENERATE(range(0, 20));
    QRandomGenerator random(seed);
    ui::CallModel model;
    const QAbstractItemModelTester tester(&model,
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    for (int round = 0; round < 20; ++round) {
        QList<bridge::CallInfo> calls;
        for (quint64 number = 0; number < 12; ++number) {
            if (random.bounded(3) > 0)
                calls.insert(random.bounded(calls.size() + 1),
                             {number, QString::number(random.bounded(2))});
        }
        model.update(calls);
        REQUIRE(model.rowCount() == calls.size());
        for (int row = 0; row < model.rowCount(); ++row) {
            const QModelIndex index =
                model.index(model.rowCount() - 1 - row, ui::CallModel::Method);
            CHECK(index.data(ui::KeyRole).toULongLong() == calls[row].number);
            CHECK(index.data().toString() == calls[row].method);
        }
    }
}
