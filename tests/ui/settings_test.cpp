#include "test_desktop.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QStandardPaths>

TEST_CASE("every setting has a field, and a fixed one says what fixes it")
{
    TestDesktop ui;
    for (const app::SettingSpec &spec : app::settingSpecs()) {
        CAPTURE(spec.key);
        ui.window().showPage(ui::Page::Settings, spec.key);
        const auto *field = ui.window().findChild<QWidget *>(spec.key);
        CHECK((field && field->isVisible()));
    }
    ui.openSettings("HTTP clients");
    CHECK_FALSE(ui.find<QLineEdit>("Port")->isEnabled());
    CHECK(ui.shows("Fixed by the environment variable REA_BRIDGE_PORT"));
    CHECK_FALSE(ui.find<QAbstractButton>("Rotate…")->isEnabled());
}

TEST_CASE("a setting is checked as it is typed, and applies with the sessions kept")
{
    TestDesktop ui({}, "# mine\n");
    McpSession session(ui.endpoint);
    ui.openSettings("Sessions");
    ui.type("Sessions at once", "65");
    CHECK(ui.shows("Must be a whole number from 1 to 64."));
    CHECK_FALSE(ui.find<QAbstractButton>("Apply")->isEnabled());
    ui.click("Revert");
    CHECK(ui.find<QLineEdit>("Sessions at once")->text().isEmpty());
    CHECK(ui.shows("it limits only HTTP sessions outside cases"));

    ui.type("Sessions at once", "4");
    ui.click("Apply");
    REQUIRE(eventually([&ui] { return ui.host.settings().slotLimits.all() == 4; }));

    ui.type("Sessions at once", "1");
    ui.click("Apply");
    REQUIRE(ui.shows("Applied."));
    ui.openSettings("HTTP clients");
    ui.type("URL path", "/rea");
    ui.click("Apply");
    REQUIRE(ui.shows("Applied."));
    CHECK(
        ui.endpoint.request("POST /rea", rpc("ping", 1), {{"mcp-session-id", session.id}}).status()
        == 200);
    CHECK(ui.endpoint.request("POST /rea", initialize()).status() == 503);
    CHECK(readFile(ui.host.paths().settingsFile)
          == "version = 1\nmax_sessions = 1\npath = \"/rea\"\n# mine\n");
    CHECK_FALSE(ui.find<QAbstractButton>("Apply")->isEnabled());
}

TEST_CASE("the token is masked until revealed, and rotating asks first")
{
    TestDesktop ui({{"TOKEN", ""}, {"TOKEN_STORAGE", "file"}});
    ui.openSettings("HTTP clients");
    auto *field = ui.find<QLineEdit>("Token");
    const QString old = ui.host.token().token();
    CHECK(field->displayText() != old);
    ui.click("Reveal");
    CHECK(field->displayText() == old);

    ui.click("Rotate…");
    CHECK(ui.answer("Rotate").contains("use the connector need no token"));
    CHECK(field->displayText() != old);
    CHECK(eventually(
        [&] { return readFile(ui.host.paths().tokenFile).trimmed() == field->displayText(); }));
    ui.open(ui::Page::Logs);
    CHECK(field->echoMode() == QLineEdit::Password);
}

TEST_CASE("start at login is opt-in, and read back from the OS")
{
    TestDesktop ui;
    const QString entry = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
                          + "/autostart/rea-bridge.desktop";
    ui.open(ui::Page::Settings);
    auto *box = ui.find<QAbstractButton>("Start REA Bridge in the tray at login");
    CHECK_FALSE(box->isChecked());
    ui.click("Start REA Bridge in the tray at login");
    CHECK(box->isChecked());
    CHECK(readFile(entry).contains(R"(Exec="/opt/my \\$tools/100%%/tray" "--background")"));

    writeFile(entry, readFile(entry) + "Hidden=true\r\n");
    ui.open(ui::Page::Logs);
    ui.open(ui::Page::Settings);
    CHECK_FALSE(box->isChecked());
    ui.click("Start REA Bridge in the tray at login");
    ui.click("Start REA Bridge in the tray at login");
    CHECK_FALSE(QFile::exists(entry));
}

TEST_CASE("the colours change at once, and back")
{
    TestDesktop ui;
    ui.open(ui::Page::Settings);
    const QColor usual = ui.window().palette().color(QPalette::Base);
    ui.find<QComboBox>("Colours")->setCurrentText("Dark");
    ui.click("Apply");
    CHECK(eventually([&] { return ui.window().palette().color(QPalette::Base).lightness() < 64; }));
    ui.find<QComboBox>("Colours")->setCurrentText("As the system");
    ui.click("Apply");
    CHECK(eventually([&] { return ui.window().palette().color(QPalette::Base) == usual; }));
}
