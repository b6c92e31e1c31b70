#include "support/cases.h"

#include "app/platform/files.h"
#include "app/platform/os.h"

#include <future>

TEST_CASE("the bridge's files are its user's alone, even at a path of more than 260 characters")
{
    const QString deep = GENERATE(QString("bridge"), QString(140, 'a') + '/' + QString(140, 'b'));
    TestHost host(withReaTools(), TestHost::Start::Later);
    host.environment.remove("REA_BRIDGE_TOKEN");
    host.set({{"HOME", host.path(deep)}});
    host.start();
    TestChat chat(host, addCase(host));
    chat.call("open_binary", {{"path", "sample"}});
    chat.analyze("main");
    CHECK(eventually([&] {
        return column(report(host, {"journal", "--case", "one"}), "tool")
            .contains("analyze_function");
    }));
    for (const char *name : {"token", "settings.toml", "run", "logs", "cases/one", "journal"}) {
        CAPTURE(name);
        CHECK(isOwnerOnly(host.path(deep + '/' + name)));
    }
}

TEST_CASE("the command line takes and prints other scripts and wildcards as they are")
{
    const Sandbox box;
    writeFile(box.path("matches"), "");
    report(box, {"env", "set", "NOTE", "試料 ü"});
    CHECK(box.cli({"env", "list"}).out.contains("試料 ü"));
    CHECK(box.cli({"config", "get", "m*"}).err.contains("m*"));
}

TEST_CASE("a word for cmd.exe comes through it as it was")
{
    const QString word =
        GENERATE(as<QString>(), "plain", R"(C:\Program Files\x\)", "%PATH%", "a&b|c", "試 料");
    const Sandbox box;
    QProcess shell;
    shell.setProcessEnvironment(box.environment);
    shell.setProgram(qEnvironmentVariable("COMSPEC"));
    shell.setNativeArguments("/d /s /c \"" + app::shellWord(BRIDGE_PROGRAM) + " config get "
                             + app::shellWord(word) + '"');
    shell.start();
    REQUIRE(eventually([&] { return shell.state() == QProcess::NotRunning; }));
    const QString errors = shell.readAllStandardError();
    CAPTURE(errors);
    CHECK(errors.contains('"' + word + '"'));
}

TEST_CASE("a file has one real path and one identity, in any spelling")
{
    const Sandbox box;
    writeFile(box.path("Folder/File"), "x");
    CHECK(app::realPath(QDir::toNativeSeparators(box.path("folder/../FOLDER/file")))
          == box.path("Folder/File"));
    CHECK(app::realPath(box.path("folder/New/one")) == box.path("Folder/New/one"));
    CHECK(app::os::fileIdentity(box.path("folder")) == app::os::fileIdentity(box.path("Folder")));
    CHECK(app::os::fileIdentity(box.path("Folder")) != app::os::fileIdentity(box.path()));
    CHECK(app::os::fileIdentity(box.path("missing")).isEmpty());
}

TEST_CASE("a file is replaced even if another program has it open for a moment")
{
    const Sandbox box;
    writeFile(box.path("file"), "old");
    QFile reader(box.path("file"));
    REQUIRE(reader.open(QIODevice::ReadOnly));
    auto writing = std::async([&box] { return app::writePrivateFile(box.path("file"), "new"); });
    REQUIRE(eventually([&] { return !QDir(box.path()).entryList({"file.*"}).isEmpty(); }));
    reader.close();
    CHECK(writing.get().has_value());
    CHECK(readFile(box.path("file")) == "new");
}

TEST_CASE("a file is replaced and read whole while another thread keeps reading it")
{
    const Sandbox box;
    const QString path = box.path("file");
    const QByteArray text = "a line\r\n";
    writeFile(path, text);
    auto writing = std::async(std::launch::async, [&] {
        int failures = 0;
        for (int round = 0; round < 300; ++round) {
            failures += !app::writePrivateFile(path, text);
            failures += !app::writePrivateFile(path + ".next", text);
            failures += !app::renameOver(path + ".next", path);
        }
        return failures;
    });
    int failedReads = 0;
    while (writing.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready)
        failedReads += app::readTextFile(path).value_or(std::nullopt) != text;
    CHECK(writing.get() == 0);
    CHECK(failedReads == 0);
}

TEST_CASE("a case can't have a name that Windows would take for another, or for a device")
{
    const Sandbox box;
    writeFile(box.path("samples/one"), "");
    for (const QString name : {"one.", "NUL", "com1.x"})
        CHECK(box.cli({"case", "add", name, "samples"}).err.contains("Windows can't"));
    CHECK(box.cli({"case", "add", "console", "samples"}).code == 0);
}

TEST_CASE("Evidence that REA is still writing isn't listed as saved")
{
    const Sandbox box;
    addCase(box);
    writeFile(box.path("bridge/cases/one/evidence/.unfinished-a.json"), "{");
    writeFile(box.path("bridge/cases/one/evidence/b.json"), "{}");
    CHECK(column(report(box, {"case", "show", "one"})["evidence"], "file")
          == QStringList{box.path("bridge/cases/one/evidence/b.json")});
}

TEST_CASE("a variable is the same in any spelling")
{
    TestHost host({{"$Note", "the host's"}}, TestHost::Start::Later);
    report(host, {"env", "set", "note", "the settings'"});
    host.start();
    CHECK(TestChat(host, host.path()).variable("Note") == "the settings'");
    CHECK(TestChat(host, host.path(), {"--env", "NoTe=the client's"}).variable("Note")
          == "the client's");
}
