#include "fake.h"
#include "mirror.h"

#include <QDir>

namespace {

/// A home whose only Node.js is too old for any REA.
Variables withOldNode(const Mirror &mirror)
{
    Variables variables = mirror.settings();
    variables.insert({{"$HOMEBREW_PREFIX", "/nonexistent"}, {"$JAVA_HOME", "/nonexistent"}});
    return variables;
}

QJsonValue install(const Sandbox &box, const QStringList &words)
{
    return box.cli(QStringList{"install"} + words << "--json").json();
}

QString problemOf(const Sandbox &box, const QStringList &words)
{
    return install(box, words)["problem"].toString();
}

} // namespace

TEST_CASE("install node takes the newest that REA's package allows, with long-term support first")
{
    Mirror mirror;
    const Sandbox box(withOldNode(mirror));
    CHECK(problemOf(box, {"node"}).contains("index.json couldn't be had"));
    mirror.addNode("23.11.0");
    CHECK(problemOf(box, {"node"}).contains("lists no Node.js ^22.23.4"));
    mirror.addNode("24.11.0");
    CHECK(toJson(install(box, {"node"})["warnings"]).contains("runs only an older REA"));

    mirror.addNode("24.22.1");
    mirror.addNode("22.23.4");
    mirror.addNode("26.12.1", false);
    const QJsonValue installed = install(box, {"node"});
    CHECK(installed["version"] == "24.22.1");
    CHECK(box.run(installed["path"].toString(), {"--version"}).out == "v24.22.1\n");

    mirror.requests.clear();
    CHECK(install(box, {"node"})["changed"] == false);
    CHECK(mirror.requests.isEmpty());
    CHECK(install(box, {"node", "26"})["version"] == "26.12.1");
    CHECK(problemOf(box, {"node", "23"}).contains("and this is 23.11.0"));
    CHECK(box.run(installed["path"].toString(), {"--version"}).out == "v26.12.1\n");
}

TEST_CASE("install node says why a release doesn't run, and takes an older one that fits")
{
    const QByteArray loader = "node: error while loading shared libraries: libatomic.so.1";
    Mirror mirror;
    const Sandbox box(withOldNode(mirror));
    for (const char *version : {"26.12.1", "26.13.0"})
        mirror.addNode(version, true,
                       {{"bin/node", "#!/bin/sh\necho '" + loader + "' >&2\nexit 127\n"}});
    CHECK(problemOf(box, {"node"}).contains(loader));

    mirror.addNode("24.22.1");
    CHECK(problemOf(box, {"node", "26"}).contains(loader));
    const QJsonValue installed = install(box, {"node"});
    CHECK(installed["version"] == "24.22.1");
    CHECK(installed["warnings"].toArray().size() == 1);
    CHECK(toJson(installed["warnings"]).contains(loader));
    CHECK(box.run(installed["path"].toString(), {"--version"}).out == "v24.22.1\n");
}

TEST_CASE("install rea says how to get Frida's native part, if the package has Frida")
{
    const Sandbox box;
    provideNode(box);
    const bool hasFrida = GENERATE(true, false);
    writeArchive(
        box.path("rea.tgz"),
        {{"package/package.json",
          R"({"name":"rea-agents","version":"6.10.1","bin":{"rea":"scripts/rea"})"
              + QByteArray(hasFrida
                               ? R"(,"dependencies":{"frida":"17"},"bundleDependencies":["frida"]})"
                               : "}")},
         {"package/scripts/rea", "#!/bin/sh\nexec '" FAKE_REA "' \"$@\"\n"},
         {hasFrida ? "package/node_modules/frida/package.json" : "package/other.json",
          R"({"name":"frida","version":"17.23.2"})"}});
    const QJsonValue installed = install(box, {"rea", box.path("rea.tgz")});
    REQUIRE(installed["installed"] == true);
    CHECK(toJson(installed["warnings"]).contains("npm rebuild frida") == hasFrida);
}

TEST_CASE("a Node.js archive is taken only with the published SHA-256, and with no way out")
{
    Mirror mirror;
    const Sandbox box(withOldNode(mirror));
    const QByteArray path = mirror.addNode("24.22.1");
    const QString file = box.path(QFileInfo(path).fileName());
    writeFile(file, mirror.files[path]);
    writeFile(box.path("renamed.tgz"), mirror.files[path]);
    mirror.files[path] += "changed";
    CHECK(problemOf(box, {"node"}).contains("so it wasn't unpacked"));
    CHECK(problemOf(box, {"node", "renamed.tgz"}).contains("Give it with --sha256"));

    for (const QByteArray &target :
         {box.path().toUtf8(), QByteArray("../../.."), QByteArray("bin/../../..")}) {
        mirror.addNode("24.23.0", true, {{"door", target, true}});
        CHECK(problemOf(box, {"node"}).contains("would leave the folder"));
    }
    mirror.addNode("24.23.0", true, {{"door", "lib", true}, {"door/file", "x"}});
    CHECK(problemOf(box, {"node"}).contains("Unpacking Node.js failed"));
    mirror.addNode("24.23.0", true, {{"bin/node", "for another processor"}});
    CHECK(problemOf(box, {"node"}).contains("doesn't run on this machine"));
    CHECK(copiesOf(box, "node").isEmpty());

    CHECK(install(box, {"node", file})["version"] == "24.22.1");
}

TEST_CASE("REA gets the first Node.js that its own package takes, wherever that is")
{
    Sandbox box(withOldNode(Mirror()));
    provideNode(box, "24.11.0");
    const QString six = writeReaPackage(box, "6.10.0");
    CHECK(problemOf(box, {"rea", six}).contains("REA 6.10.0 needs Node.js ^22.23.4"));
    CHECK(install(box, {"rea", writeReaPackage(box, "3.1.0")})["installed"] == true);

    for (const char *version : {"25.9.0", "22.23.4"})
        writeScript(box.path(".nvm/versions/node/v%1/bin/node").arg(version), nodeScript(version));
    CHECK(install(box, {"rea", six})["installed"] == true);
    CHECK(box.run(box.path("bridge/tools/rea/current/bin/node"), {"--version"}).out
          == "v22.23.4\n");
}

TEST_CASE("install jdk takes the one that REA's Ghidra needs, and leaves one that works")
{
    Mirror mirror;
    const auto [version, jdk, other] = GENERATE(table<QString, QByteArray, QByteArray>(
        {{"3.1.0", "21.0.9", "25.0.1"}, {"6.10.0", "25.0.1", "21.0.9"}}));
    Sandbox box(fakeRea(version, {{"JDK_MIRROR", mirror.url()}, {"$JAVA_HOME", "/nonexistent"}}));
    mirror.addJdk(other);
    const QByteArray path = mirror.addJdk(jdk);
    mirror.files[path] += "changed";
    CHECK(problemOf(box, {"jdk"}).contains("so it wasn't unpacked"));

    mirror.addJdk(jdk);
    const QJsonValue installed = install(box, {"jdk"});
    CHECK(installed["version"] == QString(jdk));
    CHECK(variableOf(box, "JAVA_HOME") == installed["path"].toString());
    CHECK(install(box, {"jdk"})["changed"] == false);
    CHECK(problemOf(box, {"jdk", other.left(2)}).contains("works, so it stays"));
    CHECK(variableOf(box, "JAVA_HOME") == installed["path"].toString());
    CHECK(copiesOf(box, "jdk").size() == 1);
}

TEST_CASE("install all shows the sizes, asks, and then does only what is missing")
{
    Mirror mirror;
    const TestHost host(withOldNode(mirror));
    mirror.serveAsRegistryOf(host);
    mirror.addNode("24.22.1");
    mirror.addRea(host, "6.10.0");
    mirror.addJdk("25.0.1");

    CHECK(install(host, {"all", "--dry-run"})["missing"]
          == QJsonArray{"node", "rea", "ghidra", "jdk"});
    const CommandResult unasked = host.cli({"install", "all"});
    CHECK(unasked.code == 2);
    CHECK(unasked.out.contains("Ghidra: about 570 MB"));
    CHECK(mirror.requests.isEmpty());

    // The mirror has no Ghidra, and what came before that stays.
    const QJsonValue first = install(host, {"all", "--yes"});
    CHECK(first["installed"] == false);
    CHECK(first["tools"][1]["version"] == "6.10.0");
    CHECK(first["tools"][2]["installed"] == false);
    CHECK(rowOf(host, McpSession(host.endpoint).id)["rea_version"] == "6.10.0");
    CHECK(install(host, {"all", "--no-ghidra"})["missing"] == QJsonArray());

    const QString digest = writeArchive(host.path("g.zip"), ghidraEntries("12.2"));
    REQUIRE(install(host, {"ghidra", "g.zip", "--sha256", digest})["installed"] == true);
    CHECK(install(host, {"all", "--yes"})["missing"] == QJsonArray{"jdk"});
    CHECK(host.cli({"install", "all"}).out == "There is nothing to install.\n");
    CHECK(host.cli({"doctor"}).code == 0);
}
