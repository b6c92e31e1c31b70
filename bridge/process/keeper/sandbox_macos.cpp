// macOS has no bubblewrap, so a program that needs a sandbox isn't started.

#include "sandbox.h"

#include <cerrno>

namespace bridge::keeper {

char **Sandbox::prepare(char ** /*command*/, long /*wrapperWords*/,
                        const char * /*temporaryFolder*/)
{
    errno = ENOTSUP;
    return nullptr;
}

pid_t Sandbox::awaitProgram(int /*control*/)
{
    return 0;
}

void Sandbox::signalProgram(int /*number*/) const {}

int Sandbox::enter(char ** /*arguments*/)
{
    return 2;
}

} // namespace bridge::keeper
