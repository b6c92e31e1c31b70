#include "probes.h"
#include "rea/case_package.h"
#include "support/cases.h"

#include <QDir>

#include <csignal>

namespace {

/// Writes "large.zip", with this many results of 500 kB.
void writeLargePackage(const Sandbox &box, int results)
{
    CasePackage package(OLD_FILES "/package-version-1.zip");
    for (int id = 1000; id < 1000 + results; ++id) {
        const QByteArray start = R"({"id":)" + QByteArray::number(id);
        package.files["data/journal.jsonl"] +=
            start + R"(,"kind":"call","time":"2026-01-01T00:00:00Z","tool":"echo"})" + '\n';
        package.files["data/results.jsonl"] +=
            start + R"(,"reply":{"text":")" + QByteArray::number(id).repeated(125'000) + "\"}}\n";
    }
    package.reseal();
    package.write(box.path("large.zip"));
}

qint64 peakMemory(const TestHost &host)
{
    const QString status = readFile(QString("/proc/%1/status").arg(host.process.processId()));
    return status.section("VmHWM:", 1).section("kB", 0, 0).trimmed().toLongLong() * 1024;
}

QStringList leftInCases(const Sandbox &box)
{
    return QDir(box.path("bridge/cases"))
        .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

} // namespace

TEST_CASE("importing and exporting take no more memory for a larger package")
{
    const TestHost host(withReaTools());
    QList<qint64> peaks;
    for (const int results : {4, isSanitized ? 8 : 100}) {
        const QString name = QString::number(results);
        writeLargePackage(host, results);
        report(host, {"case", "import", "large.zip", name, "--name", name});
        CHECK(report(host, {"case", "export", name, name + ".zip"})["counts"]["results"]
              == results + 6);
        peaks.append(peakMemory(host));
    }
    CHECK((isSanitized || peaks.last() - peaks.first() < 16 * MiB));
}

TEST_CASE("an import that is interrupted leaves nothing")
{
    TestHost host(withReaTools(), TestHost::Start::Later);
    // Hashing this file would take hours, so the import is sure to be under way.
    CasePackage package(OLD_FILES "/package-version-1.zip");
    package.setInEachLine("samples.jsonl", "bytes", {});
    package.reseal();
    package.write(host.path("one.zip"));
    writeFile(host.path("there/huge"), {});
    REQUIRE(QFile::resize(host.path("there/huge"), 1LL << 40));
    const auto [hasHost, signal] =
        GENERATE(table<bool, int>({{true, SIGINT}, {false, SIGINT}, {false, SIGKILL}}));
    if (hasHost)
        host.start();

    QProcess import;
    import.setProcessEnvironment(host.environment);
    import.start(BRIDGE_PROGRAM, {"case", "import", host.path("one.zip"), host.path("there")});
    REQUIRE(eventually([&] {
        return QFile::exists(host.path("bridge/cases/" + leftInCases(host).value(0) + "/state"));
    }));
    ::kill(static_cast<pid_t>(import.processId()), signal);
    REQUIRE(import.waitForFinished());
    if (signal == SIGKILL)
        host.start();
    CHECK(eventually([&] { return leftInCases(host).isEmpty(); }));
    CHECK(report(host, {"case", "list"}) == QJsonArray());
}
