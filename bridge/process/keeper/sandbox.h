#pragma once

#include <array>

#include <sys/types.h>

namespace bridge::keeper {

/// Runs the program under bubblewrap, and still lets the keeper signal the program itself.
///
/// Bubblewrap passes no signal on, and doesn't say which process the program is. So it is given a
/// second keeper to start. That one sends the first a handle to itself, and then becomes the
/// program. The handle can never mean another process.
class Sandbox
{
public:
    /// The first argument of that second keeper.
    static constexpr const char *entryOption = "--enter-sandbox";

    /// `command` starts with `wrapperWords` words that are bubblewrap and its options. Returns the
    /// command to start in its place, or null with errno set.
    char **prepare(char **command, long wrapperWords, const char *temporaryFolder);
    /// Call this once bubblewrap has been started. It waits until the program has started, and
    /// returns its id. It returns 0 if bubblewrap has failed, and -1 with errno set if the program
    /// couldn't be started. It gives up at the first input on `control`.
    pid_t awaitProgram(int control);
    bool holdsProgram() const { return m_programHandle >= 0; }
    void signalProgram(int number) const;

    /// Does the second keeper's work. It returns only if the program can't be started.
    static int enter(char **arguments);

private:
    std::array<int, 2> m_channel{-1, -1};
    int m_ownProgram = -1;
    int m_programHandle = -1;
    std::array<std::array<char, 32>, 3> m_words{};
};

} // namespace bridge::keeper
