#include "server.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QProcess>

#include <array>
#include <cstdio>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace demo {
namespace {

Answer whoami(const Call & /*call*/)
{
    std::array<wchar_t, MAX_PATH> title{};
    return QJsonObject{
        {"has_console_title", ::GetConsoleTitleW(title.data(), MAX_PATH) > 0},
        {"pid", QCoreApplication::applicationPid()},
        {"cwd", QDir::currentPath()},
        {"env", QJsonArray::fromStringList(QProcess::systemEnvironment())},
        {"program", QCoreApplication::applicationFilePath()},
        {"arguments", QJsonArray::fromStringList(QCoreApplication::arguments().sliced(1))},
        {"has_console_window", ::GetConsoleWindow() != nullptr},
    };
}

/// Starts a program that has no console, and that leaves this one's job if it is allowed to.
Answer engine(const Call & /*call*/)
{
    QProcess daemon;
    daemon.setProgram(QCoreApplication::applicationFilePath());
    daemon.setArguments({"--idle"});
    qint64 pid = 0;
    for (const DWORD leave : {DWORD{CREATE_BREAKAWAY_FROM_JOB}, DWORD{0}}) {
        daemon.setCreateProcessArgumentsModifier([leave](QProcess::CreateProcessArguments *start) {
            start->flags = CREATE_UNICODE_ENVIRONMENT | DETACHED_PROCESS | leave;
            start->inheritHandles = false;
        });
        if (daemon.startDetached(&pid))
            break;
    }
    return QJsonObject{{"pid", pid}};
}

} // namespace

void setUpProcess()
{
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.contains("--idle")) {
        ::Sleep(240'000);
        ::_exit(0);
    }
    // Ctrl+C can be sent only from the console that is to get it, so a test needs a second process.
    if (arguments.value(1) == "--interrupt") {
        ::FreeConsole();
        const bool isSent = ::AttachConsole(arguments.value(2).toUInt())
                            && ::SetConsoleCtrlHandler(nullptr, TRUE)
                            && ::GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
        ::_exit(isSent ? 0 : 1);
    }
    // The tests copy this program to node.exe, which is asked for its version.
    if (arguments.contains("--version")) {
        std::puts("v24.22.1");
        std::exit(0);
    }
    for (FILE *stream : {stdin, stdout, stderr})
        ::_setmode(::_fileno(stream), _O_BINARY);
    std::setvbuf(stdin, nullptr, _IOFBF, 64 << 10);
}

std::optional<QByteArray> readLine()
{
    QByteArray line;
    for (int next = 0; (next = _getc_nolock(stdin)) != EOF; line += static_cast<char>(next)) {
        if (next == '\n')
            return line;
    }
    return std::nullopt;
}

Tools osTools()
{
    return {{"whoami", {"Describes this process.", whoami}},
            {"engine", {"Starts a daemon.", engine}}};
}

} // namespace demo
