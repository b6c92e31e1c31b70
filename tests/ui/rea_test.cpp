#include "local_socket.h"
#include "rea/fake.h"
#include "support/cases.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>
#include <QTableView>

TEST_CASE("from a denial's notice to a session that is allowed")
{
    TestDesktop ui(fakeRea());
    McpSession old(ui.endpoint);
    old.call("open_binary", {{"path", "/cases/<b>a.bin"}});
    old.call("analyze", {{"path", ui.path("bridge")}});
    CHECK(ui.rowHolds("Sessions", 0, "|<b>a.bin|"));
    CHECK(ui.rowHolds("Sessions", 0, "Call denied"));
    CHECK(ui.desktop.tray().menu().findChildren<QMenu *>().last()->title().contains("<b>a.bin: "));
    REQUIRE(eventually([&] { return !ui.notices.isEmpty(); }));
    CHECK(ui.notices.first().denial == 1);
    CHECK(ui.notices.first().text.contains("investigation_input. Missing: roots "
                                           + ui.path("bridge") + ". Allowing it needs a restart"));

    ui.open(ui::Page::Logs);
    ui.click("A session needs you");
    ui.click("Review and allow…");
    CHECK(ui.find<QListWidget>("Inputs to investigate")->item(0)->text() == ui.path("bridge"));
    CHECK(ui.shows("To be changed: REA_INVESTIGATION_INPUT_ROOTS_JSON"));
    CHECK(ui.host.store().reaEnvironment()->isEmpty());
    ui.click("Apply");
    REQUIRE(ui.shows("need a restart"));
    CHECK(ui.host.store().reaEnvironment()->size() == 1);

    CHECK(McpSession(ui.endpoint)
              .call("analyze", {{"path", ui.path("bridge")}})["error"]
              .isUndefined());
    ui.open(ui::Page::Sessions);
    CHECK(ui.rowHolds("Sessions", 1, "Needs a restart"));
}

TEST_CASE("the environment editor refuses what REA would, and masks secrets")
{
    TestDesktop ui(fakeRea(), "[env]\nVENDOR_KEY = 'hunter2'\n");
    ui.openSettings("Variables");
    CHECK(ui.find<QLineEdit>("VENDOR_KEY")->echoMode() == QLineEdit::Password);
    CHECK_FALSE(ui.find<QCheckBox>("Let them reach the network")->isEnabled());
    ui.click("Let REA run programs and capture them");
    CHECK(ui.find<QCheckBox>("Let them reach the network")->isEnabled());
    CHECK(ui.shows("Change them together"));
    CHECK_FALSE(ui.find<QAbstractButton>("Apply")->isEnabled());
    ui.click("Revert");
    ui.type("Ghidra's folder", "/no/such");
    CHECK(ui.shows("which doesn't exist"));
    ui.type("Ghidra's folder", "");

    ui.click("Add folder…");
    ui.pick(ui.path("bridge"));
    ui.click("Let REA mount disk images");
    ui.click("Unset");
    ui.type("A variable's name", "FLAGS");
    ui.click("Add variable");
    ui.type("FLAGS", "-X");
    ui.click("Apply");
    REQUIRE(ui.shows("Applied."));
    CHECK(ui.host.settings().reaEnvironment
          == QMap<QString, QString>{
              {"FLAGS", "-X"},
              {"REA_ARTIFACT_NATIVE_MOUNT_ENABLED", "true"},
              {"REA_INVESTIGATION_INPUT_ROOTS_JSON", toJson(QJsonArray{ui.path("bridge")})}});
}

TEST_CASE("Inspect waits for a busy REA, and searches its tools")
{
    TestDesktop ui(fakeRea());
    McpSession(ui.endpoint).call("open_binary", {{"path", "/cases/a.bin"}});
    writeFile(ui.path("busy"), "");
    ui.click("Inspect…");
    CHECK(ui.shows("Waiting for REA"));
    QFile::remove(ui.path("busy"));
    CHECK(ui.shows("abc123"));
    CHECK(ui.shows("descendants were 8"));

    ui.find<QTabBar>("What REA says")->setCurrentIndex(1);
    CHECK(ui.rowHolds("Tools", 0,
                      "decompile|Provider missing|Install <b>one</b>. The client lacks: roots."));
    ui.type("Search tools", "OPEN");
    CHECK(ui.rowHolds("Tools", 0, "open_binary|Available"));
}

TEST_CASE("the question before ending a session offers to save its Evidence")
{
    TestDesktop ui(fakeRea());
    McpSession session(ui.endpoint);
    session.call("open_binary", {{"path", "/cases/a.bin"}});
    ui.click("End session");
    ui.answer("Save Evidence…");
    ui.pick(ui.path("evidence.json"));
    REQUIRE(eventually([&] { return ui.dialog() != nullptr; }));
    CHECK(readFile(ui.path("evidence.json")) == R"({"records":["old"]})");
    CHECK(session.isOpen());
    ui.answer("End session");
    CHECK(ui.rowHolds("Sessions", 0, "Ended by you"));
}

TEST_CASE("the question before stopping offers to save every session's Evidence")
{
    TestDesktop ui(fakeRea("6.10.0"));
    std::array sessions{McpSession(ui.endpoint), McpSession(ui.endpoint), McpSession(ui.endpoint)};
    const auto fileOf = [&ui](const McpSession &session) {
        return ui.path("bridge/evidence-" + session.id.left(8) + ".json");
    };
    for (McpSession &session : sessions)
        session.call("open_binary", {{"path", "/cases/a.bin"}});
    writeFile(fileOf(sessions[1]) + "/in-the-way", "");
    ui.chooseInMenuBar("Stop bridge");
    ui.answer("Save Evidence…");
    ui.pick(ui.path("bridge"));
    CHECK(ui.answer("OK").contains(sessions[1].id.left(8) + " wasn't saved"));
    CHECK(sessions[0].isOpen());
    ui.answer("Stop bridge");
    CHECK(readFile(fileOf(sessions[0])).startsWith(R"({"records":["new"])"));
    CHECK(readFile(fileOf(sessions[2])).startsWith(R"({"records":["new"])"));
    CHECK(ui.shows("Stopped"));
}

TEST_CASE("the panel of REA's permissions explains, and revokes after showing the grant")
{
    TestDesktop ui(fakeRea());
    writeFile(ui.path("grants"), "");
    REQUIRE(
        ui.host.store().saveReaEnvironment({{"REA_PERMISSION_PROJECT_STORE", ui.path("grants")}}));
    bool isApplied = false;
    ui.host.applySettings(&ui.host).then([&](const bridge::Result<> &) { isApplied = true; });
    REQUIRE(eventually([&] { return isApplied; }));
    const McpSession session(ui.endpoint);

    ui.openSettings("REA's permissions");
    CHECK(ui.rowHolds("Ceilings", 0, "(investigation_input)|Nothing"));
    ui.type("A file or folder", "/etc");
    ui.click("Explain");
    CHECK(ui.shows("Denied. Missing: /etc."));
    REQUIRE(ui.rowHolds("Grants", 0, "Run programs (process_capture)|/work|g1"));
    ui.find<QTableView>("Grants")->selectRow(0);
    ui.click("Revoke…");
    CHECK(ui.answer("Revoke").contains(R"(grant_id: "g1")"));
    CHECK(ui.shows("tester: told to reload."));
    CHECK(eventually([&] { return ui.notes("hup") == 1; }));
}

TEST_CASE("for a REA without a policy, what doesn't apply is hidden")
{
    TestDesktop ui(fakeRea("6.10.0"));
    const McpSession session(ui.endpoint);
    REQUIRE(ui.rowHolds("Sessions", 0, "Idle"));
    ui.open(ui::Page::Settings);
    CHECK(ui.rowHolds("Sections", 5, "HTTP clients"));
    ui.openSettings("Variables");
    ui.find<QLineEdit>("Only these families");
    for (const QCheckBox *box : ui.window().findChildren<QCheckBox *>())
        CHECK_FALSE(box->isVisible());

    ui.type("Only these families", "native");
    CHECK(ui.shows("its Evidence can't be saved"));
    ui.type("A variable's name", "REA_ARTIFACT_NATIVE_MOUNT_ENABLED");
    ui.click("Add variable");
    ui.click("Let REA mount disk images");
    CHECK(ui.shows("confines nothing"));
}

TEST_CASE("the doctor's findings are shown, and copied without secrets")
{
    TestDesktop ui(fakeRea(), "[env]\nVENDOR_KEY = 'hunter2hunter2'\n");
    ui.open(ui::Page::Health);
    ui.click("Copy diagnostics");
    CHECK(ui.shows("rea-bridge install ghidra"));
    CHECK(ui.shows("is stale"));
    const QString report = QGuiApplication::clipboard()->text();
    CHECK((report.contains("Listener") && report.contains("odd system [REDACTED]")));
}

TEST_CASE("the environment editor mends a stored value that it can't show")
{
    TestDesktop ui(fakeRea(),
                   "[env]\nREA_EVIDENCE_ROOTS_JSON = '[oops'\nREA_PROCESS_CAPTURE_ENABLED = '1'\n");
    ui.openSettings("Variables");
    ui.click("Apply");
    REQUIRE(ui.shows("Applied."));
    CHECK(ui.host.settings().reaEnvironment.isEmpty());
}

TEST_CASE("a case shows the permissions that its own variables give")
{
    TestDesktop ui(fakeRea());
    const LocalSocket socket(ui);
    const QString folder = addCase(ui);
    report(ui, {"env", "set", "--case", "one", "REA_INVESTIGATION_INPUT_ROOTS_JSON",
                toJson(QJsonArray{folder})});
    ui.openSettings("REA's permissions");
    CHECK(ui.rowHolds("Ceilings", 0, "(investigation_input)|Nothing"));
    ui.open(ui::Page::Cases);
    ui.openCaseSettings("REA's permissions");
    CHECK(ui.rowHolds("Ceilings", 0, "(investigation_input)|" + folder));
    ui.click("Edit variables…");
    CHECK(ui.find<QListWidget>("Inputs to investigate")->item(0)->text() == folder);
}
