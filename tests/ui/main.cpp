#include "support/catch_runner.h"

#include <QApplication>
#include <QTemporaryDir>
#include <iostream>

int main(int argc, char **argv)
{
    // The host runs in this process, so the process itself must reach nothing of the user's.
    const QTemporaryDir home;
    ::clearenv();
    for (const char *variable : {"HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    qputenv("PATH", "/usr/bin:/bin");
    qputenv("LANG", "C.UTF-8");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.filePath("no-bus").toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt only warns when an object is used from the wrong thread.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &text) {
        std::cerr << text.toStdString() << '\n';
        if (text.contains("another thread") || text.contains("different thread"))
            std::abort();
    });
    const QApplication application(argc, argv);
    return runCatch(argc, argv);
}
