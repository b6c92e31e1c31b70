#include "app/platform/git_worktrees.h"

#include "app/platform/files.h"
#include "bridge/base/folders.h"
#include "bridge/process/file_names.h"

#include <array>
#include <fstream>

namespace app {
namespace {

namespace fs = std::filesystem;

/// Reads the path that follows `prefix` in one of git's pointer files. It may be relative to that
/// file.
std::optional<fs::path> pathNamedIn(const fs::path &file, QByteArrayView prefix)
{
    std::error_code error;
    if (!fs::is_regular_file(fs::symlink_status(file, error)))
        return std::nullopt;
    std::array<char, 8192> buffer{};
    std::ifstream stream(file, std::ios::binary);
    stream.read(buffer.data(), buffer.size());
    const QByteArrayView text = QByteArrayView(buffer.data(), stream.gcount()).trimmed();
    if (!text.startsWith(prefix))
        return std::nullopt;
    return file.parent_path()
           / bridge::toDiskPath(bridge::decodeFileName(text.sliced(prefix.size())));
}

QString realPathOf(const fs::path &path)
{
    return realPath(bridge::fromDiskPath(path));
}

std::optional<GitWorktree> worktreeAt(const fs::path &top)
{
    const std::optional<fs::path> named = pathNamedIn(top / ".git", "gitdir: ");
    if (!named)
        return std::nullopt;
    const fs::path record = bridge::toDiskPath(realPathOf(*named));
    const std::optional<fs::path> back = pathNamedIn(record / "gitdir", "");
    if (record.parent_path().filename() != "worktrees" || !back
        || !bridge::isSamePath(realPathOf(back->parent_path()), bridge::fromDiskPath(top)))
        return std::nullopt;
    const fs::path repository = record.parent_path().parent_path();
    return GitWorktree{bridge::fromDiskPath(top),
                       bridge::fromDiskPath(repository.filename() == ".git"
                                                ? repository.parent_path()
                                                : repository)};
}

} // namespace

QList<GitWorktree> GitWorktree::holding(const QString &folder)
{
    QList<GitWorktree> found;
    for (fs::path top = bridge::toDiskPath(folder); top.has_relative_path();
         top = top.parent_path()) {
        if (const std::optional<GitWorktree> worktree = worktreeAt(top))
            found.append(*worktree);
    }
    return found;
}

} // namespace app
