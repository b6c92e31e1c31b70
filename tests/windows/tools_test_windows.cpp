#include "rea/archives.h"
#include "support/cases.h"

#include <QDirIterator>

namespace {

/// Puts REA under one of npm's prefixes. The batch file's last line is the one that npm writes.
QString putReaIn(const QString &prefix)
{
    const QString package = prefix + "/node_modules/rea-agents";
    writeFile(package + "/package.json",
              R"({"name":"rea-agents","version":"3.1.0","engines":{"node":">=24.11.0"}})");
    writeFile(package + "/scripts/rea.mjs", "#!/usr/bin/env node\n");
    writeFile(prefix + "/rea", "#!/bin/sh\n");
    writeFile(prefix + "/rea.cmd",
              "@ECHO off\r\nendLocal & goto #_undefined_# 2>NUL || title %COMSPEC% & \"%_prog%\"  "
              "\"%dp0%\\node_modules\\rea-agents\\scripts\\rea.mjs\" %*\r\n");
    return package + "/scripts/rea.mjs";
}

QString writeNodeArchive(const Sandbox &box, const QString &name)
{
    return writeArchive(box.path(name),
                        {{"node-v24.22.1-win-x64/node.exe", readFile(DEMO_SERVER)}});
}

} // namespace

TEST_CASE("REA and its Node.js are found where each manager puts them, and started with no shell")
{
    const auto [prefix, nodeFolder] = GENERATE(table<QString, QString>({
        {"Roaming/npm", "Roaming/npm"},
        {"Roaming/npm", "Local/nvm/v24.22.1"},
        {"Roaming/nvm/v24.22.1", "Roaming/nvm/v24.22.1"},
        {"Roaming/fnm/node-versions/v24.22.1/installation",
         "Roaming/fnm/node-versions/v24.22.1/installation"},
        {"Local/Volta/tools/image/packages/rea-agents", "Local/Volta/tools/image/node/24.22.1"},
    }));
    CAPTURE(prefix);
    TestHost host({{"REA_COMMAND", "rea"}}, TestHost::Start::Later);
    const QString script = putReaIn(host.path("AppData/" + prefix));
    const QString node = host.path("AppData/" + nodeFolder + "/node.exe");
    writeFile(node, readFile(DEMO_SERVER));
    host.start();
    const QJsonValue self = McpSession(host.endpoint).call("whoami");
    CHECK(self["program"] == node);
    CHECK(self["arguments"] == QJsonArray{QDir::toNativeSeparators(script), "--test-tools"});
}

TEST_CASE("an installed Node.js is used and replaced, and no link is made for that")
{
    TestHost host({{"REA_COMMAND", "rea"}}, TestHost::Start::Later);
    putReaIn(host.path("AppData/Roaming/npm"));
    host.start();
    QStringList used;
    for (const QString name : {"first.zip", "second.zip"}) {
        report(host, {"install", "node", name, "--sha256", writeNodeArchive(host, name)});
        used << McpSession(host.endpoint).call("whoami")["program"].toString();
        CHECK(used.last().startsWith(host.path("bridge/tools/node/copy-")));
    }
    CHECK(used.first() != used.last());
    for (QDirIterator each(host.path("bridge/tools"), QDirIterator::Subdirectories);
         each.hasNext();)
        CHECK_FALSE(each.nextFileInfo().isSymLink());
}

TEST_CASE("the archiver takes long names and other scripts")
{
    const Sandbox box;
    const QByteArray name = "試料/" + QByteArray(140, 'a') + '/' + QByteArray(140, 'b');
    writeArchive(box.path("a.zip"), {{name, "inside"}});
    const CommandResult result = box.run(ARCHIVER_PROGRAM, {"unpack", box.path("a.zip")});
    CHECK(result.err == "");
    CHECK(readFile(box.path(name)) == "inside");
}

TEST_CASE("the archiver refuses what would leave its folder on Windows")
{
    const QByteArray name =
        GENERATE(as<QByteArray>(), R"(..\out)", R"(a\..\..\out)", "file:stream");
    const Sandbox box;
    writeArchive(box.path("a.tgz"), {{name, "x"}});
    const CommandResult result = box.run(ARCHIVER_PROGRAM, {"unpack", box.path("a.tgz")});
    CHECK(result.code == 1);
    CHECK(result.err.contains("would leave the folder"));
}
