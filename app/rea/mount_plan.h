#pragma once

#include <QStringList>

namespace app::rea {

/// The files and folders that a sandbox holds. Each appears under the path that it has outside.
/// Planning looks at the disk, so it may block.
class MountPlan
{
public:
    /// Lets the sandbox change all that is in this folder, whose path must hold no link.
    void allowWriting(const QString &folder);
    /// Lets the sandbox read a file or folder, if that exists. Call it after `allowWriting`.
    void allowReading(const QString &path);
    /// Gives the sandbox an empty folder here, whose contents are thrown away with it.
    void addScratch(const QString &folder);
    /// Keeps a folder out of sight even if one above it may be read.
    void hide(const QString &folder);
    /// Makes sure that there is a folder at this path, even if it shows nothing.
    void ensureFolder(const QString &folder);

    /// Whether the sandbox sees what is at this path.
    bool shows(const QString &path) const;
    /// Returns the plan as options for bubblewrap.
    QStringList options() const;

private:
    enum class Kind { Scratch, Link, ReadOnly, Writable, Hidden, Empty };
    struct Mount
    {
        Kind kind = Kind::Empty;
        QString path;
        QString linkTarget;
    };

    /// Returns the kind of the mount that decides what is at this path.
    Kind kindAt(const QString &path) const;

    QList<Mount> m_mounts;
};

} // namespace app::rea
