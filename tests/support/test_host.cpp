#include "support/test_host.h"

#include <csignal>

Sandbox::Sandbox(const Variables &variables)
    : endpoint{freePort()}
    , m_home(homeTemplate())
{
    set(systemVariables());
    set({{"$DEMO_NOTES", path()},
         {"HOME", path("bridge")},
         {"TOKEN", testToken},
         {"PORT", QString::number(endpoint.port)},
         {"STOP_GRACE_SECONDS", "1"},
         {"REA_COMMAND", DEMO_SERVER},
         {"REA_ARGS", R"(["--test-tools"])"}});
    // No test may download from the tools' makers.
    for (const char *mirror : {"NODE_MIRROR", "JDK_MIRROR", "GHIDRA_MIRROR"})
        set({{mirror, QString("http://127.0.0.1:%1/none").arg(endpoint.port)}});
    for (const char *options : {"ASAN_OPTIONS", "LSAN_OPTIONS"}) {
        if (qEnvironmentVariableIsSet(options))
            environment.insert(options, qEnvironmentVariable(options));
    }
    set(variables);
}

void Sandbox::set(const Variables &variables)
{
    for (const auto &[name, value] : variables.asKeyValueRange())
        environment.insert(name.startsWith('$') ? name.sliced(1) : "REA_BRIDGE_" + name, value);
}

CommandResult Sandbox::run(const QString &program, const QStringList &arguments) const
{
    QProcess command;
    command.setProcessEnvironment(environment);
    command.setWorkingDirectory(path());
    command.setStandardInputFile(QProcess::nullDevice());
    command.start(program, arguments);
    REQUIRE(eventually([&] { return command.state() == QProcess::NotRunning; }, 60s));
    REQUIRE(command.error() == QProcess::UnknownError);
    return {command.exitCode(), command.readAllStandardOutput(), command.readAllStandardError()};
}

CommandResult Sandbox::cli(const QStringList &arguments) const
{
    return run(BRIDGE_PROGRAM, arguments);
}

qsizetype Sandbox::notes(const QString &name) const
{
    return QDir(path()).entryList({"*." + name}).size();
}

TestHost::TestHost(const Variables &variables, Start when)
    : Sandbox(variables)
{
    process.setStandardOutputFile(path("stdout"));
    process.setStandardErrorFile(path("stderr"));
    if (when == Start::Now)
        start();
}

TestHost::~TestHost()
{
    if (process.state() == QProcess::NotRunning)
        return;
    // Every test thus also checks for a clean exit, which is where a sanitizer reports.
    signal(SIGTERM);
    if (!process.waitForFinished(200))
        signal(SIGINT);
    process.waitForFinished();
    CAPTURE(readFile(path("stderr")));
    CHECK(process.exitStatus() == QProcess::NormalExit);
    CHECK(process.exitCode() == 0);
}

void TestHost::launch(const QString &program, const QStringList &arguments)
{
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
}

void TestHost::start(const QStringList &flags)
{
    launch(BRIDGE_PROGRAM, QStringList{"serve"} + flags);
    eventually([this] { return process.state() == QProcess::NotRunning || listens(); });
    CAPTURE(readFile(path("stderr")));
    REQUIRE(process.state() != QProcess::NotRunning);
}

int TestHost::exitCode()
{
    REQUIRE(eventually([this] { return process.state() == QProcess::NotRunning; }));
    return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
}

void TestHost::restart()
{
    signal(SIGTERM);
    REQUIRE(exitCode() == 0);
    start();
}

QList<QJsonObject> TestHost::log() const
{
    QByteArrayList lines = readFile(path("stdout")).split('\n');
    lines.removeLast();
    QList<QJsonObject> entries;
    for (const QByteArray &line : lines)
        entries.append(parseJson(line).toObject());
    return entries;
}

QJsonObject TestHost::logged(const QJsonObject &fields) const
{
    const QStringList keys = fields.keys();
    QJsonObject found;
    eventually([&] {
        for (const QJsonObject &entry : log()) {
            if (std::all_of(keys.begin(), keys.end(),
                            [&](const QString &key) { return entry[key] == fields[key]; }))
                found = entry;
        }
        return !found.isEmpty();
    });
    return found;
}
