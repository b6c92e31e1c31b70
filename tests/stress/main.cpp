#include "support/catch_runner.h"

#include <QCoreApplication>

#include <sys/prctl.h>

int main(int argc, char **argv)
{
    // A process that the bridge loses becomes ours, so a test can find it.
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    const QCoreApplication application(argc, argv);
    return runCatch(argc, argv);
}
