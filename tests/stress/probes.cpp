#include "probes.h"

#include <QLocalSocket>

qint64 ownMemory(qint64 pid)
{
    const QString status = readFile(QString("/proc/%1/status").arg(pid));
    const qint64 kib = status.section("RssAnon:", 1).section("kB", 0, 0).trimmed().toLongLong();
    REQUIRE(kib > 0);
    return kib * 1024;
}

qsizetype openDescriptors(qint64 pid)
{
    return QDir(QString("/proc/%1/fd").arg(pid))
        .entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)
        .size();
}

QList<qint64> childrenOf(qint64 pid)
{
    QList<qint64> children;
    for (const QString &name : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs)) {
        const QByteArray stat = readFile("/proc/" + name + "/stat");
        if (stat.mid(stat.lastIndexOf(')') + 2).split(' ').value(1).toLongLong() == pid)
            children.append(name.toLongLong());
    }
    return children;
}

void limit(const TestHost &host, decltype(RLIMIT_DATA) resource, rlim_t most)
{
    const auto pid = static_cast<pid_t>(host.process.processId());
    rlimit bounds{};
    REQUIRE(pid > 0);
    REQUIRE(::prlimit(pid, resource, nullptr, &bounds) == 0);
    bounds.rlim_cur = std::min(most, bounds.rlim_max);
    REQUIRE(::prlimit(pid, resource, &bounds, nullptr) == 0);
}

QJsonValue command(const Sandbox &host, QJsonObject request)
{
    request["v"] = 1;
    QLocalSocket socket;
    socket.connectToServer(host.path("bridge/run/host.sock"));
    REQUIRE(socket.waitForConnected());
    socket.write(toJson(request) + '\n');
    REQUIRE(eventually([&] { return socket.canReadLine(); }));
    const QJsonValue answer = parseJson(socket.readLine());
    CAPTURE(request, answer["error"]);
    REQUIRE_FALSE(answer["result"].isUndefined());
    return answer["result"];
}

void useFaultyDisk(TestHost &host)
{
    host.set({{"$LD_PRELOAD", FAULTY_DISK_LIBRARY},
              {"$ASAN_OPTIONS", "verify_asan_link_order=0"},
              {"$FAULTY_FOLDER", host.path("bridge/cases")}});
}

void setDiskFull(const Sandbox &box, bool isFull)
{
    if (isFull)
        writeFile(box.path("bridge/cases.full"), {});
    else
        QFile::remove(box.path("bridge/cases.full"));
}
