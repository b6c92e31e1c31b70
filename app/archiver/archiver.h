#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

/// Packs and unpacks the current folder. Each function throws a `std::runtime_error` with the cause
/// if it fails.
namespace archiver {

/// Gets the number of bytes that have been read so far.
using OnProgress = std::function<void(std::int64_t bytes)>;

enum class Kind {
    Tool,          ///< A zip or a tar. Its programs stay executable.
    ToolWithLinks, ///< It may also have symbolic links that stay inside the folder.
    Package,       ///< A zip with a case. It is checked whole before anything is written.
};

void unpack(const std::filesystem::path &file, Kind kind, const OnProgress &onProgress);
/// Writes a zip that `unpack` accepts as a package.
void pack(const std::filesystem::path &file, const OnProgress &onProgress);

} // namespace archiver
