#include "local_socket.h"
#include "support/cases.h"

#include <QGuiApplication>
#include <QMessageBox>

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

} // namespace

TEST_CASE("the tray menu lists each session, shows it and ends it")
{
    TestDesktop ui;
    ui.window().hide();
    const QMenu *menu = &ui.desktop.tray().menu();
    itemStarting(menu, "No sessions");
    const McpSession session(ui.endpoint);
    const QMenu *entry = itemStarting(menu, "tester 1.2 (" + session.id.left(8))->menu();
    itemStarting(entry, "Show")->trigger();
    CHECK(ui.shows(session.id.left(8)));
    itemStarting(entry, "End session")->trigger();
    itemStarting(menu, "No sessions");
    CHECK_FALSE(session.isOpen());
}

TEST_CASE("opening the running application again shows its window, as macOS reports that")
{
    TestDesktop ui;
    emit qGuiApp->applicationStateChanged(Qt::ApplicationInactive);
    ui.window().hide();
    emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
    CHECK_FALSE(ui.window().isVisible());
    emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
    CHECK(ui.window().isVisible());
}

TEST_CASE("the tray menu names a session's case and target, and acts on it with the window hidden")
{
    TestDesktop ui(withReaTools());
    const LocalSocket socket(ui);
    ui.window().hide();
    const QString folder = addCase(ui);
    TestChat chat(ui, folder);
    chat.call("open_binary", {{"path", "sample"}});
    chat.begin("analyze_function", 1, ui.path("never"));
    const QMenu *entry = itemStarting(&ui.desktop.tray().menu(), "tester")->menu();
    CHECK(eventually(
        [&] { return entry->title().contains("Case one  ·  sample: analyze_function"); }));
    itemStarting(entry, folder + "/sample (SHA-256 ");

    itemStarting(entry, "Cancel call")->trigger();
    CHECK(eventually([&] { return ui.notes("cancelled") == 1; }));
    itemStarting(entry, "Save Evidence")->trigger();
    ui.pick(ui.path("saved.json"));
    CHECK(eventually([&] { return readFile(ui.path("saved.json")).contains("records"); }));
    CHECK(eventually([&] { return ui.notices.value(0).text.startsWith("The Evidence is in"); }));
    itemStarting(entry, "Pause")->trigger();
    CHECK(eventually([&] { return entry->title().endsWith("Paused"); }));
    itemStarting(entry, "Restart")->trigger();
    CHECK(ui.answer("Restart").contains("Case: one"));
    CHECK(eventually([&] {
        return column(report(ui, {"sessions", "--all"}), "state").contains("ended");
    }));
}

TEST_CASE("in the tray menu, sessions with no REA share one item until they get one")
{
    TestDesktop ui;
    const LocalSocket socket(ui);
    const QMenu *menu = &ui.desktop.tray().menu();
    TestChat first(ui, ui.path(), {"--lazy"});
    REQUIRE(statesBecome(ui, {"waiting"}));
    const TestChat second(ui, ui.path(), {"--lazy"});
    CHECK(itemStarting(menu, "Connected, with no REA: 2")->menu()->actions().size() == 2);
    first.call("echo");
    CHECK(itemStarting(menu, "Connected, with no REA: 1")->menu()->actions().size() == 1);
    itemStarting(menu, "tester");
}

TEST_CASE("long names keep their ends, and keep the tray menu narrow")
{
    TestDesktop ui;
    McpSession session(ui.endpoint, initialize("2025-11-25", QString(300, 'c')));
    const QString path = '/' + QString(300, 'd') + '/' + QString(64, 'a') + ".exe";
    session.call("open_binary",
                 {{"result", QJsonObject{{"path", path}, {"sha256", "0123456789"}}}});
    const QMenu *entry = itemStarting(&ui.desktop.tray().menu(), "ccc")->menu();
    CHECK(eventually([&] { return entry->title().contains("aaa.exe: "); }));
    CHECK(entry->title().size() < 140);
    const QString target = itemStarting(entry, "/ddd")->text();
    CHECK((target.size() < 140 && target.endsWith("aaa.exe (SHA-256 01234567…)")));
}
