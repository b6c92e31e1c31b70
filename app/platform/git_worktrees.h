#pragma once

#include <QStringList>

namespace app {

/// A linked working tree of a git repository.
struct GitWorktree
{
    QString top;
    QString repository;
    QString mainTree; ///< The repository's main working tree. It is empty if there is none.
    /// Whether the repository names a place for it that has gone, so that nothing vouches for it.
    bool hasMoved = false;

    /// Lists the tops of the repository's other linked worktrees.
    QStringList siblings() const;

    /// Lists the worktrees that hold this real folder, the innermost first. Anyone can write a
    /// `.git` file that points anywhere, so a folder doesn't count if its repository names another.
    /// This reads the files itself, as running git in a hostile folder isn't safe.
    static QList<GitWorktree> holding(const QString &folder);
};

} // namespace app
