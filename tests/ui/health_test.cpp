#include "rea/fake.h"
#include "test_desktop.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDeadlineTimer>
#include <QDir>
#include <QGuiApplication>
#include <QLineEdit>
#include <QTcpServer>

namespace {

bool announced(const TestDesktop &ui, const QString &text)
{
    return eventually([&] {
        return std::any_of(ui.notices.begin(), ui.notices.end(), [&](const ui::Notice &notice) {
            return notice.title.contains(text) || notice.text.contains(text);
        });
    });
}

/// The Health page of a host whose token can be rotated.
struct RefusingHost
{
    RefusingHost()
    {
        ui.endpoint.token = ui.host.token().token().toUtf8();
        ui.open(ui::Page::Health);
    }

    void postWith(const QByteArray &name, const QByteArray &value) const
    {
        ui.endpoint.post("{}", {{name, value}, {"user-agent", "<i>agent"}}).status();
    }

    TestDesktop ui{Variables{{"TOKEN", ""}, {"TOKEN_STORAGE", "file"}}};
};

} // namespace

TEST_CASE("Test connection does a real initialize, and leaves no session")
{
    TestDesktop ui;
    ui.open(ui::Page::Health);
    CHECK(ui.shows("Listening at " + ui.host.settings().url()));
    CHECK(ui.shows("0 of 64 in use"));
    ui.click("Test connection");
    CHECK(ui.shows("demo-server 1.0 answered"));
    CHECK(eventually([&] { return ui.notes("clean") == ui.notes("started"); }));

    ui.chooseInMenuBar("Stop bridge");
    REQUIRE(ui.shows("The bridge is stopped"));
    ui.click("Test connection");
    CHECK(ui.shows("isn't listening"));
}

TEST_CASE("a missing REA has its remedy, and is found with Node.js once it is there")
{
    TestDesktop ui(Variables{{"REA_COMMAND", "rea-for-test"}});
    ui.click("See what is wrong");
    CHECK(ui.shows("rea-bridge install rea"));
    ui.click("Test connection");
    CHECK(ui.shows("REA didn't start"));
    CHECK(announced(ui, "REA didn't start"));

    writeScript(ui.path(".volta/bin/rea-for-test"), "#!/usr/bin/env node\n");
    writeScript(ui.path(".volta/bin/node"), "#!/bin/sh\necho v18.2.0\n");
    ui.click("Check again");
    CHECK(ui.shows(ui.path(".volta/bin/rea-for-test")));
    CHECK(ui.shows("Version 18.2.0, at " + ui.path(".volta/bin/node")));
    CHECK(ui.shows("Needs attention: Node.js"));
}

TEST_CASE_METHOD(RefusingHost, "refusals are listed by client, with the likely cause")
{
    postWith("authorization", "Bearer ${TOKEN}");
    CHECK(ui.shows("placeholder"));
    CHECK(ui.shows("<i>agent"));
    postWith("authorization", "");
    CHECK(ui.shows("sent no token"));
    postWith("authorization", ui.endpoint.token);
    CHECK(ui.shows("doesn't start with \"Bearer\""));
}

TEST_CASE_METHOD(RefusingHost, "a client that keeps sending an old token is announced once")
{
    ui.host.token().rotate(&ui.host);
    REQUIRE(eventually([&] { return ui.endpoint.post("{}").status() == 401; }));
    for (int again = 0; again < 3; ++again)
        postWith("accept", "*/*");
    CHECK(ui.shows("an old token, which has been replaced. (3×"));
    CHECK(announced(ui, "keeps being refused"));
    CHECK(ui.notices.size() == 1);
}

TEST_CASE_METHOD(RefusingHost, "a refused host name leads to the setting that would allow it")
{
    postWith("authorization", "");
    REQUIRE(ui.shows("sent no token"));
    ui.click("Clear");
    postWith("host", "other.lan");
    CHECK(ui.shows("host name \"other.lan\""));
    ui.click("Change setting…");
    CHECK(ui.window().focusWidget() == ui.find<QLineEdit>("Allowed hosts"));
}

TEST_CASE("Health says what can't be done without a decompiler, until there is one")
{
    TestDesktop ui(fakeRea());
    ui.open(ui::Page::Health);
    CHECK(ui.shows("REA can't yet decompile"));
    CHECK(ui.cli({"doctor"}).out.contains("REA can't yet decompile"));

    writeFile(ui.path("ghidra/Ghidra/application.properties"), "application.version=12.1.2");
    writeFile(ui.path("jdk/release"), "JAVA_VERSION=\"21.0.10\"");
    ui.operations.variables.change(
        {{"GHIDRA_INSTALL_DIR", ui.path("ghidra")}, {"JAVA_HOME", ui.path("jdk")}}, &ui.host);
    CHECK(eventually([&] {
        return ui.desktop.services().health.findings().last().title.english() != "Decompiler";
    }));
}

TEST_CASE("without a keychain, one button keeps the token in a file")
{
    TestDesktop ui(Variables{{"TOKEN", ""}});
    CHECK(ui.endpoint.post("{}").status() == 401);
    CHECK(announced(ui, "The token can't be stored"));
    const QString token = ui.host.token().token();
    ui.open(ui::Page::Health);
    ui.click("Keep it in a file");
    CHECK(ui.shows("In the file"));
    CHECK(readFile(ui.host.paths().tokenFile).trimmed() == token);
}

TEST_CASE("a taken port is shown, and fixed in place")
{
    QTcpServer squatter;
    REQUIRE(squatter.listen(QHostAddress::LocalHost));
    const QString taken = QString::number(squatter.serverPort());
    const bool isFixed = GENERATE(false, true);
    TestDesktop ui({{"PORT", isFixed ? taken : ""}}, "port = " + taken.toUtf8());
    CHECK(ui.shows("Port " + taken + " is already in use"));
    CHECK(announced(ui, "already in use"));
    CHECK(ui.desktop.status().level() == ui::Status::Level::Attention);

    ui.click("Change setting…");
    if (isFixed)
        ui.find<QLineEdit>("Port")->parent()->findChild<QAbstractButton *>()->click();
    REQUIRE(eventually([&] { return ui.find<QLineEdit>("Port")->isEnabled(); }));
    ui.type("Port", QString::number(ui.endpoint.port));
    ui.click("Apply");
    REQUIRE(ui.shows("Ready"));
    CHECK(McpSession(ui.endpoint).isOpen());
}

TEST_CASE("a bad setting or a damaged file at start is shown, and can be mended")
{
    SECTION("a value")
    {
        TestDesktop ui({}, "max_sessions = 'many'");
        CHECK(ui.shows("line 1: max_sessions must be"));
        ui.click("Change setting…");
        ui.type("Sessions at once", "");
        ui.click("Apply");
        CHECK(ui.shows("REAs running: 0"));
    }
    SECTION("the file")
    {
        TestDesktop ui({}, "\n[oops");
        CHECK(ui.shows("settings.toml, line 2"));
        writeFile(ui.host.paths().settingsFile, "");
        ui.click("Start bridge");
        CHECK(ui.shows("Ready"));
    }
    SECTION("the token")
    {
        TestDesktop ui({{"TOKEN", "short"}, {"TOKEN_STORAGE", "file"}});
        ui.click("Ignore the variable");
        CHECK(ui.shows("Ready"));
    }
}

TEST_CASE("only a session that has called a tool is announced before it times out")
{
    TestDesktop ui(Variables{{"IDLE_TIMEOUT_SECONDS", "4"}});
    const McpSession unused(ui.endpoint);
    McpSession used(ui.endpoint);
    used.call("echo");
    CHECK(announced(ui, "about to time out"));
    REQUIRE(ui.notices.size() == 1);
    CHECK(ui.notices.first().session == used.id);
}

TEST_CASE("a reached limit and a reclaimed session are announced, unless that is switched off")
{
    TestDesktop ui(Variables{{"MAX_SESSIONS", "1"}}, "notifications = false");
    McpSession abandoned(ui.endpoint);
    abandoned.call("echo");
    abandoned.listen().drop();
    CHECK(ui.endpoint.post(initialize()).status() == 503);
    const QDeadlineTimer abandonment(3300ms);
    eventually([&] { return abandonment.hasExpired(); });
    CHECK(ui.notices.isEmpty());

    ui.open(ui::Page::Settings);
    ui.click("Notify me when something needs action");
    ui.click("Apply");
    REQUIRE(ui.shows("Applied."));
    const McpSession next(ui.endpoint);
    CHECK(ui.endpoint.post(initialize()).status() == 503);
    CHECK(announced(ui, "Its analysis is gone"));
    CHECK(announced(ui, "allow more at once"));
}

TEST_CASE("notices that come together are merged")
{
    TestDesktop ui;
    for (const char *cause : {"session_limit", "not_found", "not_found", "not_found", "not_found"})
        ui.desktop.services().health.refusals().add({.cause = cause, .path = "/sse"});
    CHECK(announced(ui, "2 things need your attention"));
    CHECK(ui.notices.size() == 1);
}

TEST_CASE("the window notices a working folder that has gone, and one that is back")
{
    TestDesktop ui;
    const QString folder = ui.path("case");
    QDir().mkpath(folder);
    ui.openSettings("REA and tools");
    ui.type("REA's working folder", folder);
    ui.click("Apply");
    REQUIRE(ui.shows("Applied."));
    REQUIRE(eventually([&] {
        const auto &tools = ui.desktop.services().health.tools();
        return tools && tools->rea->launch.workingDirectory == folder;
    }));
    ui.open(ui::Page::Sessions);

    QDir().rmdir(folder);
    CHECK(ui.shows("Needs attention: New sessions"));
    QDir().mkpath(folder);
    CHECK(ui.shows("Ready"));
}
