#include "local_socket.h"
#include "support/stdio_client.h"
#include "test_desktop.h"
#include "ui/models/session_models.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QListView>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTableView>
#include <QTextDocumentFragment>

using Level = ui::Status::Level;

TEST_CASE("a new session shows with its client, memory and time left")
{
    TestDesktop ui;
    CHECK(ui.shows("No sessions yet"));
    CHECK(ui.desktop.status().level() == Level::Idle);
    McpSession session(ui.endpoint);
    const qint64 pid = session.pid();
    CHECK(ui.rowHolds("Sessions", 0, "tester 1.2|" + session.id.left(8)));
    CHECK(ui.rowHolds("Sessions", 0, " MiB|Live"));
    CHECK(ui.shows(QString("Process %1").arg(pid)));
    CHECK(ui.shows("Times out in 30 min"));
}

TEST_CASE("a lazy session shows as waiting, and says why it has no REA")
{
    TestDesktop ui;
    const LocalSocket socket(ui);
    StdioClient client(ui, {"--lazy"});
    client.shakeHands();
    CHECK(ui.rowHolds("Sessions", 0, "|Connected, with no REA"));
    CHECK(ui.shows("REA starts when this client needs it"));
}

TEST_CASE("a running call shows with its progress, until it is done")
{
    TestDesktop ui;
    McpSession session(ui.endpoint);
    const int total = GENERATE(4, 0);
    const HttpClient call = session.post(toolCall("held", 1, {{"total", total}}));
    CHECK(ui.rowHolds("Sessions", 0, total == 0 ? "|held (step 1)|" : "|held 25%|"));
    CHECK(ui.find<QListView>("Sessions")
              ->model()
              ->index(0, ui::CardModel::groupColumn - 2)
              .data(ui::PercentRole)
          == (total == 0 ? QVariant() : QVariant(25)));
    CHECK(ui.rowHolds("Calls", 0, "|held|"));
    CHECK(ui.desktop.status().level() == Level::Working);

    session.post(rpc("release")).status();
    CHECK(ui.rowHolds("Calls", 0, " B|Done"));
}

TEST_CASE("a session's engines are listed with their command lines")
{
    TestDesktop ui;
    McpSession session(ui.endpoint);
    const qint64 engine = session.call("engine")["pid"].toInteger();
    REQUIRE(ui.rowHolds("Calls", 0, "|engine|"));
    ui.openTab("About this session", "Processes");
    CHECK(eventually([&] {
        return (ui.row("Processes", 0) + ui.row("Processes", 1))
            .contains(QRegularExpression(QString(R"(sleep \d+\|%1\|)").arg(engine)));
    }));
    ui.type("Filter processes", "SLEEP");
    CHECK(ui.rowHolds("Processes", 0, "sleep "));
    ui.type("Filter processes", "no such program");
    CHECK(ui.rowCountBecomes("Processes", 0));
}

TEST_CASE("REA's stderr shows as plain text")
{
    TestDesktop ui;
    McpSession session(ui.endpoint);
    session.call("stderr", {{"text", "<b>hello</b>\n"}});
    REQUIRE(ui.rowHolds("Calls", 0, "|stderr|"));
    ui.openTab("About this session", "REA's log");
    CHECK(eventually(
        [&] { return ui.find<QPlainTextEdit>("REA's log")->toPlainText() == "<b>hello</b>"; }));
}

TEST_CASE("the selection stays with a live session, and leaves a dead one for a newcomer")
{
    TestDesktop ui;
    const McpSession first(ui.endpoint, initialize("2025-11-25", "alpha"));
    REQUIRE(ui.rowHolds("Sessions", 0, "alpha"));
    const McpSession second(ui.endpoint, initialize("2025-11-25", "beta"));
    CHECK(ui.rowHolds("Sessions", 0, "beta"));

    ui.click("End session"); // It holds no work, so there is no question.
    CHECK(ui.rowHolds("Sessions", 1, "Ended by you"));
    CHECK_FALSE(first.isOpen());
    CHECK(second.isOpen());
    CHECK(ui.shows("REA exited with code 0"));

    const McpSession third(ui.endpoint);
    CHECK(ui.shows(third.id.left(8)));
}

TEST_CASE("live sessions are listed before parked, waiting and ended ones")
{
    using State = bridge::SessionState;
    QList<bridge::SessionInfo> sessions;
    for (const State state :
         {State::Ended, State::Idle, State::Waiting, State::Parked, State::Busy})
        sessions.append({.id = nameOf(state),
                         .state = state,
                         .startedAt = QDateTime::fromSecsSinceEpoch(sessions.size())});
    QStringList order;
    for (const bridge::SessionInfo &session : ui::inDisplayOrder(sessions))
        order << session.id;
    CHECK(order == QStringList{"busy", "idle", "parked", "waiting", "ended"});
}

TEST_CASE("calls are filtered and opened, and Cancel takes the selected one")
{
    TestDesktop ui;
    McpSession session(ui.endpoint);
    session.call("echo", {{"error", "on purpose"}});
    const HttpClient older = session.post(toolCall("silent", 1));
    REQUIRE(ui.rowCountBecomes("Calls", 3));
    HttpClient newer = session.post(toolCall("silent", 2));
    REQUIRE(ui.rowCountBecomes("Calls", 4));

    ui.find<QComboBox>("Kind of call")->setCurrentText("Not successful");
    CHECK(ui.rowCountBecomes("Calls", 1));
    ui.find<QTableView>("Calls")->selectRow(0);
    const QString details = ui.find<QPlainTextEdit>("The selected call")->toPlainText();
    CHECK((details.contains("echo\nTool error") && details.contains("kept only in a case")));
    CHECK_FALSE(ui.find<QAbstractButton>("Cancel call")->isEnabled());

    ui.find<QComboBox>("Kind of call")->setCurrentIndex(0);
    ui.type("Filter calls", "SIL");
    CHECK(ui.rowCountBecomes("Calls", 2));
    ui.find<QTableView>("Calls")->selectRow(0);
    ui.click("Cancel call");
    CHECK(newer.nextMessage()["id"] == 2);
    CHECK(ui.rowHolds("Calls", 1, "Running"));
}

TEST_CASE("Cancel call and Keep alive leave the session open")
{
    TestDesktop ui;
    const McpSession session(ui.endpoint);
    HttpClient call = session.post(toolCall("silent", 1));
    ui.click("Cancel call");
    CHECK(call.nextMessage()["error"]["code"] == -32603);
    CHECK(ui.rowHolds("Calls", 0, "Cancelled by you"));
    ui.choose("More", "Keep alive");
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
    const QString question = ui.answer("Cancel");
    CHECK((question.contains("will be lost") && question.contains(session.id.left(8))));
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
        [&] { return ui.find<QPlainTextEdit>("REA's log")->toPlainText() == "last words"; }));
    CHECK(eventually([&] { return ui.desktop.status().level() == Level::Idle; }));
}

TEST_CASE("Stop and Quit ask only when work would be lost")
{
    TestDesktop ui;
    const McpSession unused(ui.endpoint);
    ui.chooseInMenuBar("Stop bridge");
    CHECK(eventually([&] { return ui.host.status().state == app::HostStatus::State::Stopped; }));
    CHECK(ui.desktop.status().level() == Level::Stopped);
    CHECK(HttpClient(ui.endpoint.port).isClosed());
    ui.click("Start bridge");
    REQUIRE(ui.shows("Ready"));

    McpSession(ui.endpoint).call("echo");
    ui.chooseInMenuBar("Quit");
    CHECK(ui.answer("Cancel").contains("tester"));
    CHECK_FALSE(ui.host.status().isQuitting);
    ui.chooseInMenuBar("Quit");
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
        ui.find<QListView>("Sessions")->model()->index(0, 0).data(Qt::ToolTipRole).toString();
    CHECK(QTextDocumentFragment::fromHtml(tip).toPlainText().startsWith(shown));
    CHECK(ui.desktop.tray().menu().findChildren<QMenu *>().last()->title().contains("a&&b\\u000a"));
    ui.click("End session");
    CHECK(ui.answer("Cancel").contains(shown));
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
        model.update({.calls = calls}, [](const bridge::CallInfo &) { return true; });
        REQUIRE(model.rowCount() == calls.size());
        for (int row = 0; row < model.rowCount(); ++row) {
            const QModelIndex index = model.index(model.rowCount() - 1 - row, ui::CallModel::Call);
            CHECK(index.data(ui::KeyRole).toULongLong() == calls[row].number);
            CHECK(index.data().toString() == calls[row].method);
        }
    }
}

TEST_CASE("the header leads to a session that was lost while nobody looked")
{
    TestDesktop ui;
    McpSession session(ui.endpoint);
    ui.open(ui::Page::Logs);
    ui.window().hide();
    session.post(toolCall("die", 1, {{"code", 7}})).status();
    REQUIRE(eventually([&] { return ui.desktop.status().hasUnseenLoss(); }));
    ui.window().show();
    ui.click("Show the lost session");
    CHECK(ui.shows("REA exited with code 7"));
}
