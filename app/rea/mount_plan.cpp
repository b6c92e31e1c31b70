#include "app/rea/mount_plan.h"

#include "bridge/base/folders.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace app::rea {

void MountPlan::allowWriting(const QString &folder)
{
    m_mounts.append({Kind::Writable, folder});
}

void MountPlan::allowReading(const QString &path)
{
    // A path through a writable folder is left alone. An earlier sandbox may have put a link on it,
    // to be shown whatever that link leads to.
    const QString given = QDir::cleanPath(path);
    const QString real = QFileInfo(given).canonicalFilePath();
    if (!QDir::isAbsolutePath(given) || real.isEmpty() || kindAt(given) == Kind::Writable)
        return;
    if (!shows(real))
        m_mounts.append({Kind::ReadOnly, real});
    if (!shows(given))
        m_mounts.append({Kind::Link, given, real});
}

void MountPlan::addScratch(const QString &folder)
{
    m_mounts.append({Kind::Scratch, folder});
}

void MountPlan::hide(const QString &folder)
{
    if (const QString real = QFileInfo(folder).canonicalFilePath(); kindAt(real) == Kind::ReadOnly)
        m_mounts.append({Kind::Hidden, real});
}

void MountPlan::ensureFolder(const QString &folder)
{
    if (QDir::isAbsolutePath(folder) && !shows(folder))
        m_mounts.append({Kind::Empty, QDir::cleanPath(folder)});
}

bool MountPlan::shows(const QString &path) const
{
    const Kind kind = kindAt(path);
    return kind == Kind::Link || kind == Kind::ReadOnly || kind == Kind::Writable;
}

MountPlan::Kind MountPlan::kindAt(const QString &path) const
{
    Mount deepest;
    for (const Mount &mount : m_mounts) {
        if (mount.path.size() >= deepest.path.size() && bridge::isWithin(path, mount.path))
            deepest = mount;
    }
    return deepest.kind;
}

QStringList MountPlan::options() const
{
    // A mount covers the earlier ones below it, so the outer ones go first.
    QList<Mount> ordered = m_mounts;
    std::stable_sort(ordered.begin(), ordered.end(),
                     [](const Mount &a, const Mount &b) { return a.path.size() < b.path.size(); });
    MountPlan made;
    QStringList words;
    for (const Mount &mount : std::as_const(ordered)) {
        const QString &path = mount.path;
        if (mount.kind == Kind::Link && made.shows(path))
            continue; // The real link is there already.
        made.m_mounts.append(mount);
        if (mount.kind == Kind::Link)
            words << u"--symlink"_s << mount.linkTarget << path;
        else if (mount.kind == Kind::ReadOnly || mount.kind == Kind::Writable)
            words << (mount.kind == Kind::Writable ? u"--bind"_s : u"--ro-bind"_s) << path << path;
        else
            words << (mount.kind == Kind::Empty ? u"--dir"_s : u"--tmpfs"_s) << path;
    }
    return words;
}

} // namespace app::rea
