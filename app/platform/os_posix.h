#pragma once

/// What os_posix.cpp needs from the files for Linux and macOS.
namespace app::os {

/// Marks every descriptor above stderr as close-on-exec, so that a child which outlives this
/// process holds no pipe of the program that started us.
void keepDescriptorsFromChildren();

} // namespace app::os
