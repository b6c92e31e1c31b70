#pragma once

#include <QStringList>

namespace app {

/// A linked working tree of a git repository.
struct GitWorktree
{
    QString top;
    QString main; ///< The repository's main working tree, or the repository itself if it has none.

    /// Lists the worktrees that hold this real folder, the innermost first. A folder counts only if
    /// its repository names it too, because anyone can write a `.git` file that points anywhere.
    /// This reads the files itself, as running git in a hostile folder isn't safe.
    static QList<GitWorktree> holding(const QString &folder);
};

} // namespace app
