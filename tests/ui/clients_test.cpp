#include "local_socket.h"
#include "support/stdio_client.h"
#include "test_desktop.h"

#include "rea/fake.h"
#include <QClipboard>
#include <QDialog>
#include <QDir>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace {

/// The text of the dialog that asks about a change to a file, while one is open.
QString proposedChange(TestDesktop &ui)
{
    for (const QDialog *dialog : ui.window().findChildren<QDialog *>()) {
        if (const auto *view = dialog->findChild<QPlainTextEdit *>(); view && dialog->isVisible())
            return view->toPlainText();
    }
    return {};
}

} // namespace

TEST_CASE("a client is added with one click after a preview, and removed again")
{
    TestDesktop ui;
    const QString file = ui.path(".cursor/mcp.json");
    const QByteArray original =
        R"({"mcpServers": {"rea": {"command": "rea", "env": {"REA_A": "1"}}}})";
    writeFile(file, original);
    ui.click("Connect a client…");
    CHECK(ui.rowHolds("Clients", 0, "Cursor|Not connected"));
    CHECK(ui.rowHolds("Clients", 2, "|Not detected"));
    const auto previews = [&ui](const QString &text) {
        return eventually(
            [&] { return ui.find<QPlainTextEdit>("The change")->toPlainText().contains(text); });
    };
    CHECK(previews(R"(+{"mcpServers": {"rea-bridge")"));
    const QPlainTextEdit *preview = ui.find<QPlainTextEdit>("The change");
    ui.click("Connect");
    CHECK(ui.rowHolds("Clients", 0, "Cursor|Two REAs"));
    CHECK(ui.shows("runs two REAs for each chat"));

    ui.click("Connect by HTTP, without the connector");
    CHECK(previews("Authorization"));
    CHECK_FALSE(ui.find<QPlainTextEdit>("The change")->toPlainText().contains(testToken));
    ui.click("Update");
    ui.answer("Cancel");
    CHECK_FALSE(readFile(file).contains(testToken));
    ui.click("Update");
    ui.answer("Write the token");
    CHECK(eventually([&] { return readFile(file).contains(testToken); }));
    CHECK(ui.shows("through the bridge, by HTTP"));
    ui.click("Copy token");
    CHECK(QGuiApplication::clipboard()->text() == testToken);
    ui.click("Remove…");
    ui.click("Remove");
    CHECK(eventually([&] { return readFile(file) == original; }));

    ui.click("Carry its variables over…");
    CHECK(eventually([&] { return !proposedChange(ui).isEmpty(); }));
    CHECK(proposedChange(ui).startsWith("REA_A=1\n"));
    CHECK(proposedChange(ui).contains(R"("--env","REA_A")"));
    ui.click("Carry over");
    ui.click("Switch it off…");
    ui.click("Switch off");
    CHECK(ui.rowHolds("Clients", 0, "Cursor|Connected"));
    CHECK(parseJson(readFile(file))["mcpServers"].toObject().keys() == QStringList{"rea-bridge"});
    CHECK(ui.host.settings().reaEnvironment.isEmpty());

    ui.click("Connect by HTTP, without the connector");
    REQUIRE(ui.shows("Cursor reaches REA through the connector"));
    CHECK(eventually([&] { return preview->isHidden(); }));
    ui.click("Remove…");
    REQUIRE(eventually([&] { return proposedChange(ui).contains("\n-"); }));
    writeFile(file, "{ oops"); // After the preview.
    ui.click("Remove");
    CHECK(ui.answer("OK").contains("changed in the meantime"));
    CHECK(ui.rowHolds("Clients", 0, "Unreadable"));

    ui.select("Clients", "Another client");
    ui.click("Copy URL");
    CHECK(QGuiApplication::clipboard()->text() == ui.host.settings().url());
    ui.click("Copy the entry");
    CHECK(parseJson(
              QGuiApplication::clipboard()->text().toUtf8())["mcpServers"]["rea-bridge"]["args"][0]
          == "connect");
}

TEST_CASE("a stale entry is removed without being updated first")
{
    TestDesktop ui;
    const QString file = ui.path(".cursor/mcp.json");
    writeFile(file, R"({"mcpServers":{"rea-bridge":{"command":"/gone/rea-bridge"}}})");
    ui.open(ui::Page::Clients);
    CHECK(ui.rowHolds("Clients", 0, "Cursor|Out of date"));
    ui.click("Remove…");
    ui.click("Remove");
    CHECK(ui.rowHolds("Clients", 0, "Cursor|Not connected"));
    CHECK(readFile(file) == R"({"mcpServers":{}})");
}

TEST_CASE("the Clients page warns of too many tools before it adds, and offers fewer")
{
    TestDesktop ui(fakeRea("6.10.0", {{"$FAKE_TOOLS", "14"}}));
    const QString file = ui.path(".gemini/config/mcp_config.json");
    QDir(ui.path()).mkpath(".gemini/config");
    ui.open(ui::Page::Clients);
    REQUIRE(ui.shows("Antigravity takes at most 100"));
    ui.click("Connect");
    REQUIRE(ui.rowHolds("Clients", 0, "Antigravity|Connected"));
    CHECK(readFile(file).contains("REA_MCP_TOOL_FAMILIES=direct,"));

    REQUIRE(ui.shows("Antigravity reaches REA"));
    ui.click("Give it only these families of tools: direct,enhanced,native,artifact,session");
    ui.click("Update");
    CHECK(eventually([&] { return !readFile(file).contains("FAMILIES"); }));
}

TEST_CASE("Restart gives a connector's session a fresh REA, and a stopped bridge says so")
{
    TestDesktop ui;
    const LocalSocket socket(ui);
    StdioClient client(ui);
    client.shakeHands();
    client.call("echo");
    ui.choose("More", "Restart");
    ui.answer("Restart");
    CHECK(ui.rowHolds("Sessions", 0, "Restarted by you"));
    CHECK(client.ask(rpc("tools/list", 1))["result"].isObject());

    ui.chooseInMenuBar("Stop bridge");
    REQUIRE(ui.shows("Stopped"));
    CHECK(client.ask(rpc("tools/list", 2))["error"]["message"].toString().contains("is stopped"));
}
