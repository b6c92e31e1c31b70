#include "probes.h"
#include "support/cases.h"

#include <csignal>

#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <linux/capability.h>

namespace {

const QByteArray longComment = QByteArray("# the user's own\n").repeated(1000);
const QByteArray ownSettings = "version = 1\nmax_sessions = 3\n" + longComment;
const QByteArray ownClientFile = "model = 'mine'\n" + longComment;
const QStringList changeSetting{"config", "set", "max_sessions", "17"};
const QStringList changeClient{"clients", "add", "codex"};

void plantFiles(const Sandbox &box)
{
    writeFile(box.path("bridge/settings.toml"), ownSettings);
    writeFile(box.path(".codex/config.toml"), ownClientFile);
}

void checkFilesAreWhole(const Sandbox &box)
{
    CHECK(readFile(box.path("bridge/settings.toml")) == ownSettings);
    CHECK(readFile(box.path(".codex/config.toml")) == ownClientFile);
    const QDir backups(box.path("bridge/backups"));
    for (const QString &name : backups.entryList({"*.bak"}))
        CHECK(readFile(backups.filePath(name)) == ownClientFile);
}

void checkChangesWork(const Sandbox &box)
{
    CHECK(box.cli(changeSetting).code == 0);
    CHECK(box.cli(changeClient).code == 0);
    CHECK(readFile(box.path("bridge/settings.toml"))
          == QByteArray(ownSettings).replace("= 3", "= 17"));
    CHECK(readFile(box.path(".codex/config.toml")).startsWith(ownClientFile + "\n[mcp_servers."));
}

/// Makes the modes of files count for root too.
void obeyModes()
{
    ::prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
}

/// The command line's exit code, or -1 if a signal ended it. `prepare` runs in its process.
int exitCodeOf(const Sandbox &box, const QStringList &words, const std::function<void()> &prepare)
{
    QProcess cli;
    cli.setProcessEnvironment(box.environment);
    cli.setChildProcessModifier(prepare);
    cli.start(BRIDGE_PROGRAM, words);
    REQUIRE(cli.waitForFinished(60'000));
    return cli.exitStatus() == QProcess::NormalExit ? cli.exitCode() : -1;
}

/// A write past the limit on a file's size then fails, as on a full disk, or kills the process.
void meetSizeLimit(bool byDying)
{
    const rlimit noCore{0, 0};
    ::setrlimit(RLIMIT_CORE, &noCore);
    std::signal(SIGXFSZ, byDying ? SIG_DFL : SIG_IGN);
}

} // namespace

TEST_CASE("a command whose write fails or dies at any point leaves every file whole")
{
    const bool dies = GENERATE(false, true);
    const Sandbox box;
    plantFiles(box);
    // In the lock file, at the start, in the middle, and at the last byte, past a whole backup.
    for (const qsizetype room :
         {ownClientFile.size(), qsizetype{9000}, qsizetype{500}, qsizetype{0}}) {
        CAPTURE(dies, room);
        for (const QStringList &words : {changeSetting, changeClient}) {
            CHECK(exitCodeOf(
                      box, words,
                      [dies, room] {
                          meetSizeLimit(dies);
                          const rlimit size{static_cast<rlim_t>(room), static_cast<rlim_t>(room)};
                          ::setrlimit(RLIMIT_FSIZE, &size);
                      })
                  == (dies ? -1 : 1));
        }
        checkFilesAreWhole(box);
    }
    checkChangesWork(box);
}

TEST_CASE("a host killed in the middle of a write loses neither settings nor token")
{
    const auto [words, room] =
        GENERATE(table<QStringList, int>({{changeSetting, 9000}, {{"token", "--rotate"}, 20}}));
    TestHost host({{"TOKEN", ""}, {"TOKEN_STORAGE", "file"}, {"LOG_LEVEL", "error"}},
                  TestHost::Start::Later);
    plantFiles(host);
    writeFile(host.path("bridge/token"), testToken);
    host.process.setChildProcessModifier([] { meetSizeLimit(true); });
    host.start();
    limit(host, RLIMIT_FSIZE, room);
    CHECK(host.cli(words).code == 1);
    CHECK(host.exitCode() == -1);
    checkFilesAreWhole(host);

    host.start();
    CHECK(McpSession(host.endpoint).isOpen());
    checkChangesWork(host);
}

TEST_CASE("a host that can't write says so, keeps its files whole, and goes on relaying")
{
    const bool isFull = GENERATE(true, false);
    CAPTURE(isFull);
    TestHost host({{"TOKEN", ""}, {"TOKEN_STORAGE", "file"}}, TestHost::Start::Later);
    plantFiles(host);
    writeFile(host.path("bridge/token"), testToken);
    const auto prepare = [] {
        obeyModes();
        meetSizeLimit(false);
    };
    host.process.setChildProcessModifier(prepare);
    host.start();
    const auto allowWriting = [&](bool allowed) {
        if (isFull)
            return limit(host, RLIMIT_FSIZE, allowed ? RLIM_INFINITY : 0);
        for (const char *folder : {"bridge", ".codex"})
            ::chmod(qPrintable(host.path(folder)), allowed ? 0700 : 0500);
    };

    allowWriting(false);
    const CommandResult refused = host.cli(changeSetting);
    CHECK(refused.code == 1);
    CHECK(refused.err.contains("settings.toml"));
    if (!isFull)
        CHECK(exitCodeOf(host, changeClient, prepare) == 1);
    CHECK(McpSession(host.endpoint).pid() > 0);
    CHECK(host.cli({"token", "--rotate"}).code == 1);
    checkFilesAreWhole(host);
    CHECK(readFile(host.path("bridge/token")) == testToken);

    allowWriting(true);
    checkChangesWork(host);
}

TEST_CASE("on a disk that is really full, a command fails and leaves every file whole")
{
    const Sandbox box;
    plantFiles(box);
    QDir(box.path()).mkdir("disk");
    const QString mount = "mount -t tmpfs -o size=256k tmpfs disk";
    if (box.run("unshare", {"-rm", "sh", "-c", mount}).code != 0) {
        WARN("Skipped: no user namespace can mount a small disk here.");
        return;
    }
    const QString script = mount + R"( && cp -r bridge .codex disk || exit
        export HOME=$PWD/disk REA_BRIDGE_HOME=$PWD/disk/bridge
        cat /dev/zero >disk/filler
        "$0" config set max_sessions 17; echo "exit $?"
        "$0" clients add codex; echo "exit $?"
        cp -r disk/bridge disk/.codex .)";
    const CommandResult result = box.run("unshare", {"-rm", "sh", "-c", script, BRIDGE_PROGRAM});
    CAPTURE(result.out, result.err);
    CHECK(result.out.count("exit 1\n") == 2);
    checkFilesAreWhole(box);
}

TEST_CASE("a journal with no room never stops the relay, and catches up when there is room again")
{
    TestHost host({}, TestHost::Start::Later);
    host.process.setChildProcessModifier([] { meetSizeLimit(false); });
    host.start();
    TestChat chat(host, addCase(host));
    chat.call("whoami");
    CHECK(report(host, {"journal"}).toArray().size() == 1);

    limit(host, RLIMIT_FSIZE, 0);
    CHECK(chat.call("echo", {{"a", 1}})["a"] == 1);
    CHECK(eventually([&] { return host.cli({"status"}).out.contains("Can't use the journal"); }));
    chat.call("count", {{"steps", 0}});
    limit(host, RLIMIT_FSIZE, RLIM_INFINITY);
    CHECK(eventually([&] { return report(host, {"status"})["healthy"] == true; }));
    CHECK(column(report(host, {"journal"}), "tool") == QStringList{"whoami", "echo", "count"});
}
