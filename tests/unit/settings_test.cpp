#include "app/settings/settings_store.h"
#include "support/basics.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace app;

namespace {

struct SettingsFile
{
    SettingsStore store(const QMap<QString, QString> &flags = {}) const
    {
        return {path, environment, flags};
    }

    Settings loaded() const
    {
        const bridge::Result<Settings> settings = store().load();
        CAPTURE(problem());
        REQUIRE(settings.has_value());
        return *settings;
    }

    QString problem() const
    {
        const bridge::Result<Settings> settings = store().load();
        return settings ? QString() : settings.error().english();
    }

    QTemporaryDir folder;
    QString path = folder.filePath("settings.toml");
    bridge::Environment environment;
};

} // namespace

TEST_CASE_METHOD(SettingsFile, "with nothing set, the defaults hold")
{
    const Settings settings = loaded();
    CHECK(settings.url() == "http://127.0.0.1:7320/mcp");
    CHECK(settings.access.allowedHosts == QByteArrayList{"localhost", "127.0.0.1", "[::1]"});
    CHECK(settings.access.maxBodyBytes == 4194304);
    CHECK(settings.slotLimits.maxSessions == 4);
    CHECK(settings.idleTimeout == 1800s);
    CHECK(settings.startTimeout == 60s);
    CHECK(settings.stopGrace == 35s);
    CHECK(settings.reaArguments == QStringList{"mcp"});
    CHECK(settings.warnings().isEmpty());
}

TEST_CASE_METHOD(SettingsFile, "a flag beats the environment, and that the file")
{
    writeFile(path, "port = 1\n");
    environment.insert("REA_BRIDGE_PORT", "");
    CHECK(loaded().listen.port == 1);
    environment.insert("REA_BRIDGE_PORT", "2");
    CHECK(loaded().listen.port == 2);
    CHECK(store({{"port", "3"}}).load().value().listen.port == 3);
}

TEST_CASE_METHOD(SettingsFile, "a bad value is named, with what is valid")
{
    const QMultiMap<QString, QString> bad{{"PORT", "0"},
                                          {"PORT", "65536"},
                                          {"PORT", "80a"},
                                          {"PORT", "1.0"},
                                          {"HOST", "7320"},
                                          {"HOST", "example.org"},
                                          {"PATH", "mcp"},
                                          {"PATH", "/a\n"},
                                          {"PATH", "/healthz"},
                                          {"ALLOWED_HOSTS", ","},
                                          {"ALLOWED_HOSTS", "http://a"},
                                          {"ALLOWED_ORIGINS", "example.org"},
                                          {"ALLOWED_ORIGINS", "http://a/b"},
                                          {"MAX_SESSIONS", "65"},
                                          {"IDLE_TIMEOUT_SECONDS", "0"},
                                          {"MAX_BODY_BYTES", "1023"},
                                          {"LOG_LEVEL", "loud"},
                                          {"WORKDIR", "/dev/null"},
                                          {"REA_ARGS", "[1]"},
                                          {"REA_ARGS", "{}"},
                                          {"START_TIMEOUT_SECONDS", "601"},
                                          {"STOP_GRACE_SECONDS", "-1"},
                                          {"TOKEN", "too-short"},
                                          {"TOKEN_STORAGE", "cloud"}};
    for (const auto &[name, value] : bad.asKeyValueRange()) {
        environment.clear();
        environment.insert("REA_BRIDGE_" + name, value);
        CHECK(problem().section(" must be ", 0, 0) == "REA_BRIDGE_" + name);
        CHECK_FALSE(problem().contains("too-short"));
    }
}

TEST_CASE_METHOD(SettingsFile, "unwise values bring warnings")
{
    writeFile(path, "host = '0.0.0.0'\nmax_body_bytes = 10485761\nlog_level = 'WARN'");
    CHECK(loaded().warnings().size() == 2);
    CHECK(loaded().url() == "http://127.0.0.1:7320/mcp");
}

TEST_CASE_METHOD(SettingsFile, "a file as people save it reads like a clean one")
{
    const QString text = "# mine\r\nversion = 1\r\n\r\n  port=\"81\" # é\r\nrea_args = [\r\n 'a', "
                         "\"b\",\r\n]\r\nallowed_hosts = ['A', 'b:80']\r\n[env]\r\nON = true\r\n"
                         "ROOTS = ['/x']";
    const auto encoding = GENERATE(QStringConverter::Utf8, QStringConverter::Utf16LE);
    writeFile(path, QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
    const Settings settings = loaded();
    CHECK(settings.listen.port == 81);
    CHECK(settings.reaArguments == QStringList{"a", "b"});
    CHECK(settings.access.allowedHosts == QByteArrayList{"a", "b"});
    CHECK(settings.reaEnvironment.values() == QStringList{"true", R"(["/x"])"});
}

TEST_CASE_METHOD(SettingsFile, "an edit keeps every other byte")
{
    const QByteArray eol = GENERATE(QByteArray("\n"), QByteArray("\r\n"));
    const auto spelled = [&](QByteArray text) { return text.replace("\n", eol); };
    writeFile(path,
              spelled("# mine\nversion = 1\npath = '/😀é'  # why\nrea_args = [\n  'a', # b\n]\n"
                      "port = 1\nfuture = 2\n\n[env]\nport = 'x'"));
    REQUIRE(store().save(
        {{"path", "/b"}, {"port", "22"}, {"rea_args", std::nullopt}, {"host", "::1"}}));
    CHECK(readFile(path)
          == spelled("# mine\nversion = 1\npath = \"/b\"  # why\nport = 22\nfuture = 2\n"
                     "host = \"::1\"\n\n[env]\nport = 'x'"));
    CHECK(store().unknownKeys() == QStringList{"future"});
}

TEST_CASE_METHOD(SettingsFile, "a value at the very end of the file can be changed")
{
    const QByteArray last =
        GENERATE(as<QByteArray>(), "1", "'x'", "[ ]", "true", "\"\"\"a\nb\"\"\"");
    writeFile(path, "version = 1\nport = " + last);
    REQUIRE(store().save({{"port", "22"}, {"stop_grace_seconds", "0"}}));
    CHECK(readFile(path) == "version = 1\nport = 22\nstop_grace_seconds = 0");
}

TEST_CASE_METHOD(SettingsFile, "a new file has a version, and any text stays text")
{
    const QString command = "a\"\nport = 1 # \\ \x7f é";
    REQUIRE(store().save({{"rea_command", command}}));
    CHECK(readFile(path).startsWith("version = 1\n"));
    CHECK(isOwnerOnly(path));
    CHECK(loaded().reaCommand == command);
    CHECK(loaded().listen.port == 7320);
}

TEST_CASE_METHOD(SettingsFile,
                 "a damaged or newer file is reported with its line, and never overwritten")
{
    const QByteArray third = GENERATE(as<QByteArray>(), "port = ", "path = '/a'", "version = 2",
                                      "env = 1", "host = '\xff'");
    const QByteArray text = "# mine\npath = '/a'\n" + third + "\n";
    writeFile(path, text);
    CAPTURE(third, problem());
    CHECK(problem().startsWith(path + ", line 3: "));
    CHECK_FALSE(store().save({{"port", "1"}}));
    CHECK(readFile(path) == text);
}

TEST_CASE_METHOD(SettingsFile, "a bad value in the file has its line, and can be mended")
{
    writeFile(path, "version = 1\nport = 0\n");
    CHECK(problem().startsWith(path + ", line 2: port must be"));
    CHECK(store().save({{"port", std::nullopt}}));
    CHECK(problem().isEmpty());
}

TEST_CASE_METHOD(SettingsFile, "a linked settings file stays a link", "[posix]")
{
    writeFile(folder.filePath("real"), "version = 1\n");
    REQUIRE(QFile::link(folder.filePath("real"), path));
    REQUIRE(store().save({{"port", "1"}}));
    CHECK(readFile(folder.filePath("real")) == "version = 1\nport = 1\n");
}
