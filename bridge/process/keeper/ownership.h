#pragma once

#include <span>

#include <poll.h>

/// The keeper's per-OS part: holding on to every descendant, and to nothing else.
namespace bridge::keeper {

/// From now on, an orphan below this process stays within its reach.
bool adoptOrphans();

/// For the forked child: don't outlive a keeper that is itself killed, if the OS can see to that.
void dieWithParent();

/// poll(), and meanwhile whatever it takes to hold on to descendants. It may return early.
void waitForEvents(std::span<pollfd> watched, int timeoutMs);

/// Kills every descendant that is left. No signal reaches a stranger.
void killDescendants();

void closeDescriptorsExcept(int kept);

/// A reading end for the pipe that `descriptor` writes to, or -1.
int openReadingEnd(int descriptor);

} // namespace bridge::keeper
