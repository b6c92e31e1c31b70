#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace app::rea {

/// The files and folders that a sandbox holds. Each appears under the path that it has outside, and
/// so does each link on the way to it. Whatever can be written there is really written, apart from
/// a scratch folder. Planning looks at the disk, so it may block.
class MountPlan
{
public:
    /// Lets the sandbox change all that is in this folder, if that exists.
    void allowWriting(const QString &folder);
    /// Lets the sandbox read a file or folder, if that exists. Call it after `allowWriting`.
    void allowReading(const QString &path);
    /// Takes the right to change it back from a file or folder within a writable one.
    void protect(const QString &path);
    /// Gives the sandbox an empty, private folder here, whose contents are thrown away with it.
    void addScratch(const QString &folder);
    /// Keeps a folder out of sight even if one above it may be read.
    void hide(const QString &folder);
    /// Makes sure that there is a folder at this path, even if it shows nothing.
    void ensureFolder(const QString &folder);

    /// Whether the sandbox sees what is at this path. These two don't look at the disk.
    bool shows(const QString &path) const;
    bool canWrite(const QString &path) const { return kindAt(path) == Kind::Writable; }

    /// Returns the plan as options for bubblewrap.
    QStringList options() const;
    /// Returns the options that make all the empty folders read-only. They must come last.
    QStringList sealingOptions() const;

private:
    enum class Kind { Scratch, ReadOnly, Writable, Hidden, Empty };
    struct Mount
    {
        Kind kind = Kind::Empty;
        QString path;
    };

    /// Returns the real path, and notes the links on the way. Returns nothing if one of them is in
    /// a writable folder, where an earlier sandbox may have put it to be shown what it leads to.
    std::optional<QString> follow(const QString &path);
    /// Returns the kind of the mount that decides what is at this path.
    Kind kindAt(QString path) const;

    QList<Mount> m_mounts;
    QMap<QString, QString> m_links; ///< Each link's target, as an absolute path.
};

} // namespace app::rea
