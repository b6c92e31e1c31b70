#include "server.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>

#include <csignal>

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace demo {
namespace {

/// Counted before main, and so before Qt opens any.
const int inheritedDescriptors = []() noexcept {
    int open = 0;
    for (int descriptor = 0; descriptor < 1024; ++descriptor)
        open += ::fcntl(descriptor, F_GETFD) < 0 ? 0 : 1;
    return open;
}();

Answer whoami(const Call & /*call*/)
{
    // The main thread blocks every signal while it starts this one, so its status would mislead.
    QFile status("/proc/thread-self/status");
    return QJsonObject{
        {"pid", ::getpid()},
        {"group", ::getpgrp()},
        {"cwd", QDir::currentPath()},
        {"env", QJsonArray::fromStringList(QProcess::systemEnvironment())},
        {"descriptors", inheritedDescriptors},
        {"status", status.open(QIODevice::ReadOnly) ? QString(status.readAll()) : QString()},
    };
}

bool connects(const sockaddr *address, socklen_t size)
{
    const int probe = ::socket(address->sa_family, SOCK_STREAM, 0);
    const bool isConnected = ::connect(probe, address, size) == 0;
    ::close(probe);
    return isConnected;
}

/// Tries one thing: to `read` or `write` a file, to find a `folder`, to make a `link` there that
/// leads `to` another, or to connect to a loopback `port` or a local `socket`. An abstract socket's
/// name starts with "@".
Answer reach(const Call &call)
{
    const auto text = [&call](const char *key) { return call.arguments[key].toString(); };
    bool hasWorked = false;
    if (call.arguments.contains("port")) {
        const sockaddr_in address{.sin_family = AF_INET,
                                  .sin_port = htons(quint16(call.arguments["port"].toInt())),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
        hasWorked = connects(reinterpret_cast<const sockaddr *>(&address), sizeof address);
    } else if (call.arguments.contains("socket")) {
        sockaddr_un address{.sun_family = AF_UNIX};
        const QByteArray name = text("socket").toUtf8().left(sizeof address.sun_path - 1);
        std::replace_copy(name.begin(), name.end(), address.sun_path, '@', '\0');
        hasWorked = connects(reinterpret_cast<const sockaddr *>(&address),
                             socklen_t(offsetof(sockaddr_un, sun_path) + name.size()));
    } else if (call.arguments.contains("folder")) {
        hasWorked = QDir(text("folder")).exists();
    } else if (call.arguments.contains("link")) {
        hasWorked = QFile::link(text("to"), text("link"));
    } else {
        const bool writes = call.arguments.contains("write");
        hasWorked = QFile(text(writes ? "write" : "read"))
                        .open(writes ? QIODevice::Append : QIODevice::ReadOnly);
    }
    return QJsonObject{{"reached", hasWorked}};
}

Answer countHangUps(const Call & /*call*/)
{
    static std::atomic<int> count = 0;
    std::ignore = std::signal(SIGHUP, [](int) { ++count; });
    return QJsonObject{{"count", count.load()}};
}

/// As REA's engines run: in a session of its own, with no environment, and deaf to SIGTERM.
Answer engine(const Call & /*call*/)
{
    QProcess shell;
    shell.start("/usr/bin/env",
                {"-i", "setsid", "-w", "/bin/sh", "-c",
                 "trap '' TERM HUP; sleep 240 >/dev/null 2>&1 </dev/null & echo $!"});
    shell.waitForFinished();
    return QJsonObject{{"pid", shell.readAllStandardOutput().trimmed().toInt()}};
}

} // namespace

void setUpProcess() {}

std::optional<QByteArray> readLine()
{
    static char *line = nullptr;
    static size_t capacity = 0;
    const ssize_t size = ::getline(&line, &capacity, stdin);
    return size > 0 ? std::optional(QByteArray(line, size - 1)) : std::nullopt;
}

Tools osTools()
{
    return {
        {"whoami", {"Describes this process.", whoami}},
        {"reach", {"Says whether it can use a file or a socket.", reach}},
        {"hang_ups", {"Counts SIGHUP, from its first call on.", countHangUps}},
        {"engine", {"Starts a daemon.", engine}},
    };
}

} // namespace demo
