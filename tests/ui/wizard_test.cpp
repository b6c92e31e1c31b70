#include "local_socket.h"
#include "rea/fake.h"
#include "rea/mirror.h"
#include "support/cases.h"
#include "test_desktop.h"

#include <QAbstractButton>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QWizard>

namespace {

/// The wizard at the first start in an empty home, with a mirror that offers Node.js and REA.
struct FirstRun
{
    FirstRun()
    {
        REQUIRE(wizard);
        REQUIRE(ui.shows("Not found."));
        mirror.serveAsRegistryOf(ui);
        mirror.addNode("24.22.1");
        mirror.addRea(ui, "3.1.0");
        ui.click("With Ghidra and its JDK");
    }

    Variables settings() const
    {
        Variables variables = mirror.settings();
        variables.insert("TOKEN", "");
        return variables;
    }

    void next() const { wizard->button(QWizard::NextButton)->click(); }
    bool mayGoOn() const { return wizard->button(QWizard::NextButton)->isEnabled(); }

    void installRea()
    {
        ui.click("Install what is missing…");
        CHECK_FALSE(ui.answer("Download").contains("Ghidra"));
        REQUIRE(ui.shows("Version 3.1.0, at"));
    }

    void goToClients()
    {
        installRea();
        REQUIRE(eventually([this] { return mayGoOn(); }));
        next();
    }

    Mirror mirror;
    TestDesktop ui{settings(), {}, TestDesktop::Run::First};
    QWizard *wizard = ui.window().findChild<QWizard *>();
};

} // namespace

TEST_CASE_METHOD(FirstRun, "the wizard downloads nothing until the user agrees")
{
    ui.click("Install what is missing…");
    CHECK(ui.answer("Cancel").contains("Node.js: about 60 MB"));
    CHECK(mirror.requests.isEmpty());
    CHECK_FALSE(QFile::exists(ui.path("bridge/tools")));
}

TEST_CASE_METHOD(FirstRun, "an installation holds the wizard on its page until it is cancelled")
{
    installRea();
    ui.type("Which REA", writeReaPackage(ui, "3.0.0", "exec sleep 200"));
    ui.click("Install REA");
    REQUIRE(ui.shows("Trying the new REA"));
    CHECK_FALSE(mayGoOn());
    ui.click("Cancel");
    CHECK(ui.shows("Cancelled. Nothing was changed."));
    CHECK(eventually([this] { return mayGoOn(); }));
}

TEST_CASE_METHOD(FirstRun, "the wizard changes the ticked clients, and only when the user goes on")
{
    const QByteArray direct =
        R"({"mcpServers": {"rea": {"command": "rea", "env": {"REA_A": "1"}}}})";
    writeFile(ui.path(".cursor/mcp.json"), direct);
    QDir().mkpath(ui.path(".lmstudio"));
    goToClients();

    CHECK(ui.shows("Already starting a REA of their own: Cursor"));
    CHECK(ui.find<QPlainTextEdit>("The change")->toPlainText().contains(BRIDGE_PROGRAM));
    ui.find<QListWidget>("Detected clients")->item(1)->setCheckState(Qt::Unchecked);
    ui.click("Switch off their own REA entries, and carry the variables over");
    REQUIRE(eventually([this] { return mayGoOn(); }));
    CHECK(readFile(ui.path(".cursor/mcp.json")) == direct);
    next();

    REQUIRE(ui.shows("Where are your samples?"));
    next();
    REQUIRE(ui.shows("Start at login"));
    CHECK(ui.operations.cases.stored()->byName.isEmpty());
    const QJsonValue servers = parseJson(readFile(ui.path(".cursor/mcp.json")))["mcpServers"];
    CHECK(servers["rea"].isUndefined());
    CHECK(servers["rea-bridge"]["args"] == QJsonArray{"connect", "--lazy", "--env", "REA_A"});
    CHECK_FALSE(QFile::exists(ui.path(".lmstudio/mcp.json")));
}

TEST_CASE_METHOD(FirstRun, "the wizard leads from an empty home to a connected client")
{
    const LocalSocket socket(ui);
    QDir().mkpath(ui.path(".cursor"));
    goToClients();
    REQUIRE(eventually([this] {
        return ui.find<QPlainTextEdit>("The change")->toPlainText().contains(BRIDGE_PROGRAM)
               && mayGoOn();
    }));
    next();

    REQUIRE(ui.shows("Where are your samples?"));
    ui.type("Folder", ui.path("samples"));
    next();
    CHECK(ui.shows("Choose one of the two."));
    ui.click("All of it is one case");
    next();
    CHECK(ui.shows("A case needs a folder that exists"));
    writeFile(ui.path("samples/a"), {});
    next();
    REQUIRE(ui.shows("Start at login"));
    CHECK(ui.operations.cases.stored()->inUse == "samples");
    ui.click("Start REA Bridge in the tray at login");
    CHECK(ui.desktop.services().autostart.isEnabled());
    next();

    CHECK(ui.shows("rea 3.1.0 answered, with 8 tools")); // The case adds five.
    CHECK(ui.shows("Restart Cursor, and"));
    CHECK(ui.shows("REA can't yet decompile"));
    CHECK(ui.host.token().isUnasked());
    wizard->button(QWizard::FinishButton)->click();
    CHECK_FALSE(wizard->isVisible());
    CHECK(ui.shows("No sessions yet")); // The bridge's own test isn't listed.
    ui.window().showWizard();
    CHECK(ui.shows("Welcome to REA Bridge"));
}

TEST_CASE("the wizard takes a folder of cases, and ends with a decompiled function")
{
    TestDesktop ui(fakeRea(), {}, TestDesktop::Run::First);
    const LocalSocket socket(ui);
    for (const ArchiveEntry &entry : ghidraEntries("12.1.2"))
        writeFile(ui.path(entry.name), entry.content);
    writeFile(ui.path("jdk/release"), "JAVA_VERSION=\"21.0.10\"");
    writeFile(ui.path("jobs/acme/sample"), {});
    REQUIRE(ui.cli({"env", "set", "GHIDRA_INSTALL_DIR", ui.path("ghidra_12.1.2_PUBLIC"),
                    "JAVA_HOME", ui.path("jdk")})
                .code
            == 0);
    auto *wizard = ui.window().findChild<QWizard *>();
    wizard->next();
    ui.click("Next >");
    REQUIRE(ui.shows("Where are your samples?"));
    ui.type("Folder", ui.path("jobs"));
    ui.click("Each folder in it is a case of its own");
    ui.click("Next >");
    REQUIRE(ui.shows("Start at login"));
    ui.click("Next >");
    CHECK(ui.find<QPlainTextEdit>("Decompiled code")->toPlainText().contains("check_key("));
    CHECK(ui.operations.cases.stored()->byName.isEmpty());
    wizard->accept();

    TestChat(ui, ui.path("jobs/acme")).open("sample");
    REQUIRE(eventually([&] { return !ui.notices.isEmpty(); }));
    CHECK(ui.notices.first().text.contains("is now the case acme"));
}

TEST_CASE("the wizard can be skipped, and comes again only when asked for")
{
    TestDesktop ui(Variables{{"REA_COMMAND", "rea-for-test"}}, {}, TestDesktop::Run::First);
    ui.click("Skip set-up");
    CHECK(ui.operations.setup.wasOffered());
    CHECK_FALSE(ui.window().findChild<QWizard *>()->isVisible());
    ui.click("See what is wrong");
    ui.click("Install…");
    CHECK(ui.shows("Welcome to REA Bridge"));
}

TEST_CASE("the wizard updates REA and puts it back, and takes the user's Ghidra and REA's skill")
{
    Mirror mirror;
    TestDesktop ui(mirror.settings());
    provideNode(ui);
    mirror.serveAsRegistryOf(ui);
    mirror.addRea(ui, "3.1.0");
    REQUIRE(ui.cli({"install", "rea"}).code == 0);
    mirror.addRea(ui, "6.10.0");
    QDir(ui.path()).mkdir(".cursor");
    ui.window().showWizard();
    REQUIRE(ui.shows("Version 12.1.2 fits this REA"));

    ui.choose("More", "Check for a newer REA");
    CHECK(ui.answer("Install it").contains("You have REA 3.1.0, and 6.10.0 is out"));
    REQUIRE(ui.shows("Version 12.2 fits this REA"));
    ui.click("Install REA's skill");
    CHECK(ui.shows("REA's skill is installed."));
    CHECK(QFile::exists(ui.path("skill-installed")));

    const auto offer = [&](const QByteArray &version) {
        for (const ArchiveEntry &entry : ghidraEntries(version))
            writeFile(ui.path(entry.name), entry.content);
        ui.choose("More", "Use a Ghidra that I have…");
        ui.pick(ui.path("ghidra_" + version + "_PUBLIC"));
    };
    offer("11.4");
    CHECK(ui.shows("REA refuses this Ghidra."));
    CHECK(variableOf(ui, "GHIDRA_INSTALL_DIR").isEmpty());
    offer("12.2");
    CHECK(ui.shows("Version 12.2, which this REA takes."));
    CHECK(variableOf(ui, "GHIDRA_INSTALL_DIR") == ui.path("ghidra_12.2_PUBLIC"));

    ui.choose("More", "Put back REA 3.1.0");
    CHECK(ui.shows("This REA refuses your version 12.2."));
}

TEST_CASE("the wizard doesn't claim that REA uses a Ghidra that the host couldn't apply")
{
    TestDesktop ui(fakeRea("6.10.0"));
    for (const ArchiveEntry &entry : ghidraEntries("12.2"))
        writeFile(ui.path(entry.name), entry.content);
    ui.window().showWizard();
    REQUIRE(ui.shows("Version 12.2 fits this REA"));
    writeFile(ui.host.paths().settingsFile, "max_sessions = 'many'\n");

    ui.choose("More", "Use a Ghidra that I have…");
    ui.pick(ui.path("ghidra_12.2_PUBLIC"));
    const auto *wizard = ui.window().findChild<QWizard *>();
    CHECK(eventually([&] {
        const auto labels = wizard->findChildren<QLabel *>();
        return std::any_of(labels.begin(), labels.end(),
                           [](const QLabel *label) { return label->text().contains("many"); });
    }));
}

TEST_CASE("the wizard warns of too many tools before it connects a client, and gives it fewer")
{
    TestDesktop ui(fakeRea("6.10.0", {{"$FAKE_TOOLS", "14"}}), {}, TestDesktop::Run::First);
    QDir(ui.path()).mkpath(".gemini/config");
    QDir(ui.path()).mkpath(".cursor");
    auto *wizard = ui.window().findChild<QWizard *>();
    wizard->next();
    REQUIRE(ui.shows("Antigravity takes at most 100"));
    wizard->button(QWizard::NextButton)->click();
    REQUIRE(ui.shows("Where are your samples?"));
    CHECK(readFile(ui.path(".gemini/config/mcp_config.json")).contains("REA_MCP_TOOL_FAMILIES"));
    CHECK(parseJson(readFile(ui.path(".cursor/mcp.json")))["mcpServers"]["rea-bridge"]["args"]
          == QJsonArray{"connect", "--lazy"});
}
