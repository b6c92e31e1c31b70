#pragma once

#include <span>

#include <poll.h>

/// The keeper's per-OS part, which keeps track of every descendant and of no other process.
namespace bridge::keeper {

/// Makes sure that a descendant can still be found after its parent has exited.
bool adoptOrphans();

/// The forked child calls this so that it dies if the keeper is killed, where the OS offers that.
void dieWithParent();

/// Waits as poll() does, and keeps track of descendants meanwhile. It may return early.
void waitForEvents(std::span<pollfd> watched, int timeoutMs);

/// Kills every descendant that is left. It never signals any other process.
void killDescendants();

void closeDescriptorsExcept(int kept);

/// Opens a reading end of the pipe that `descriptor` writes to. Returns -1 if it can't.
int openReadingEnd(int descriptor);

} // namespace bridge::keeper
