#include "server.h"

#include "engine.h"

#include <QCoreApplication>

#include <unistd.h>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    demo::setUpProcess();

    demo::Tools tools = demo::demoTools();
    if (QCoreApplication::arguments().contains("--test-tools")) {
        tools.insert(demo::testTools());
        tools.insert(demo::osTools());
    }
    if (qEnvironmentVariableIsSet("DEMO_REA")) {
        tools.insert(demo::reaTools());
        tools.insert(demo::engineTools());
    }
    demo::note("started");
    demo::Server server(tools);
    server.run();
    demo::note("clean");
    ::_exit(0); // Calls may still be running.
}
