#pragma once

/// The keeper's per-OS part: holding on to every descendant, and to nothing else.
namespace bridge::keeper {

/// From now on, orphans below this process become its children.
bool adoptOrphans();

/// For the forked child: don't outlive a keeper that is itself killed.
void dieWithParent();

/// Kills and reaps children until none is left. A child's id can't be reused until its parent
/// reaps it, so no signal can reach a stranger.
void killDescendants();

void closeDescriptorsExcept(int kept);

/// A reading end for the pipe that `descriptor` writes to, or -1.
int openReadingEnd(int descriptor);

} // namespace bridge::keeper
