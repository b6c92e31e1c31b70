// macOS has no bubblewrap, so a program that needs a sandbox isn't started.

#include "sandbox.h"

#include <cerrno>
#include <tuple>

namespace bridge::keeper {

char **Sandbox::prepare(char ** /*command*/, long /*wrapperWords*/,
                        const char * /*temporaryFolder*/)
{
    // Only Linux needs these members, and Clang warns of a member that nothing uses.
    std::ignore = std::tie(m_channel, m_ownProgram, m_words);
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
