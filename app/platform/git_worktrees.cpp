#include "app/platform/git_worktrees.h"

#include "app/platform/files.h"
#include "bridge/base/folders.h"
#include "bridge/process/file_names.h"

#include <array>
#include <fstream>

namespace app {
namespace {

namespace fs = std::filesystem;

/// Reads the start of one of git's small files. It reads no link, and no pipe that could block.
QByteArray startOf(const fs::path &file)
{
    std::error_code error;
    if (!fs::is_regular_file(fs::symlink_status(file, error)))
        return {};
    std::array<char, 8192> buffer{};
    std::ifstream stream(file, std::ios::binary);
    stream.read(buffer.data(), buffer.size());
    return {buffer.data(), stream.gcount()};
}

QString realPathOf(const fs::path &path)
{
    return realPath(bridge::fromDiskPath(path));
}

/// Reads the path that follows `label` on a line of this file. It may be relative to the file.
std::optional<fs::path> pathNamedIn(const fs::path &file, QByteArrayView label)
{
    for (const QByteArray &line : startOf(file).split('\n')) {
        if (const QByteArray text = line.trimmed();
            text.size() > label.size() && text.startsWith(label))
            return file.parent_path()
                   / bridge::toDiskPath(bridge::decodeFileName(text.sliced(label.size())));
    }
    return std::nullopt;
}

/// Returns the real folder of git's that the `.git` file in `top` leads to, or nothing.
QString gitFolderOf(const fs::path &top)
{
    const std::optional<fs::path> named = pathNamedIn(top / ".git", "gitdir: ");
    return named ? realPathOf(*named) : QString();
}

QString mainTreeOf(const fs::path &repository)
{
    if (repository.filename() == ".git")
        return bridge::fromDiskPath(repository.parent_path());
    // A submodule's repository lies elsewhere, and the two name each other.
    const std::optional<fs::path> named = pathNamedIn(repository / "config", "worktree = ");
    return named && gitFolderOf(*named) == bridge::fromDiskPath(repository) ? realPathOf(*named)
                                                                            : QString();
}

std::optional<GitWorktree> worktreeAt(const fs::path &top)
{
    const fs::path record = bridge::toDiskPath(gitFolderOf(top));
    if (record.parent_path().filename() != "worktrees")
        return std::nullopt;
    const std::optional<fs::path> back = pathNamedIn(record / "gitdir", "");
    if (!back)
        return std::nullopt;
    const QString listed = realPathOf(back->parent_path());
    const bool hasMoved = !pathExists(listed);
    if (!hasMoved && !bridge::isSamePath(listed, bridge::fromDiskPath(top)))
        return std::nullopt;
    const fs::path repository = record.parent_path().parent_path();
    return GitWorktree{bridge::fromDiskPath(top), bridge::fromDiskPath(repository),
                       mainTreeOf(repository), hasMoved};
}

} // namespace

QStringList GitWorktree::siblings() const
{
    QStringList tops;
    std::error_code error;
    for (fs::directory_iterator record(bridge::toDiskPath(repository) / "worktrees", error);
         !error && record != fs::directory_iterator(); record.increment(error)) {
        const std::optional<fs::path> named = pathNamedIn(record->path() / "gitdir", "");
        if (named && gitFolderOf(named->parent_path()) == bridge::fromDiskPath(record->path()))
            tops << realPathOf(named->parent_path());
    }
    tops.removeAll(top);
    tops.sort();
    return tops;
}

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
