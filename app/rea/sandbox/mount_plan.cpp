#include "app/rea/sandbox/mount_plan.h"

#include "app/platform/files.h"
#include "bridge/base/folders.h"
#include "bridge/process/file_names.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace app::rea {
namespace {

constexpr int mostLinks = 40;

} // namespace

void MountPlan::allowWriting(const QString &folder)
{
    if (const auto real = isFolder(folder) ? follow(folder) : std::nullopt;
        real && !canWrite(*real))
        m_mounts.append({Kind::Writable, *real});
}

void MountPlan::allowReading(const QString &path)
{
    if (const auto real = pathExists(path) ? follow(path) : std::nullopt; real && !shows(*real))
        m_mounts.append({Kind::ReadOnly, *real});
}

void MountPlan::protect(const QString &path)
{
    if (pathExists(path) && realPath(path) == path && canWrite(path))
        m_mounts.append({Kind::ReadOnly, path});
}

void MountPlan::addScratch(const QString &folder)
{
    m_mounts.append({Kind::Scratch, folder});
}

void MountPlan::hide(const QString &folder)
{
    if (isFolder(folder) && kindAt(realPath(folder)) == Kind::ReadOnly)
        m_mounts.append({Kind::Hidden, realPath(folder)});
}

void MountPlan::ensureFolder(const QString &folder)
{
    if (const std::optional<QString> real = follow(folder);
        real && real->size() > 1 && !shows(*real))
        m_mounts.append({Kind::Empty, *real});
}

std::optional<QString> MountPlan::follow(const QString &path)
{
    namespace fs = std::filesystem;
    if (!isAbsolutePath(path))
        return std::nullopt;
    QMap<QString, QString> links;
    const fs::path given = bridge::toDiskPath(path);
    fs::path real = given.root_path();
    QStringList names = bridge::fromDiskPath(given.relative_path()).split(u'/', Qt::SkipEmptyParts);
    for (int followed = 0; !names.isEmpty();) {
        const QString next =
            QDir::cleanPath(bridge::fromDiskPath(real / bridge::toDiskPath(names.takeFirst())));
        std::error_code isNoLink;
        const fs::path target = real / fs::read_symlink(bridge::toDiskPath(next), isNoLink);
        if (isNoLink) {
            real = bridge::toDiskPath(next);
            continue;
        }
        if (canWrite(bridge::fromDiskPath(real)) || ++followed > mostLinks)
            return std::nullopt;
        links.insert(next, QDir::cleanPath(bridge::fromDiskPath(target)));
        real = target.root_path();
        names =
            bridge::fromDiskPath(target.relative_path()).split(u'/', Qt::SkipEmptyParts) + names;
    }
    m_links.insert(links);
    return bridge::fromDiskPath(real);
}

bool MountPlan::shows(const QString &path) const
{
    const Kind kind = kindAt(path);
    return kind == Kind::ReadOnly || kind == Kind::Writable;
}

MountPlan::Kind MountPlan::kindAt(QString path) const
{
    qsizetype end = 0;
    for (int followed = 0; end >= 0 && followed < mostLinks;) {
        end = path.indexOf(u'/', end + 1);
        if (const auto link = m_links.constFind(path.left(end)); link != m_links.constEnd()) {
            path.replace(0, link.key().size(), *link);
            end = 0;
            ++followed;
        }
    }
    Mount deepest;
    for (const Mount &mount : m_mounts) {
        // An empty folder is no mount, and so doesn't cover one that is planned later.
        if (mount.kind != Kind::Empty && mount.path.size() >= deepest.path.size()
            && bridge::isWithin(path, mount.path))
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
    QStringList words;
    for (const auto &[kind, path] : std::as_const(ordered)) {
        if (kind == Kind::ReadOnly || kind == Kind::Writable)
            words << (kind == Kind::Writable ? u"--bind"_s : u"--ro-bind"_s) << path << path;
        else if (kind == Kind::Scratch)
            words << u"--perms"_s << u"0700"_s << u"--tmpfs"_s << path;
        else
            words << (kind == Kind::Empty ? u"--dir"_s : u"--tmpfs"_s) << path;
    }
    for (const auto &[link, target] : m_links.asKeyValueRange()) {
        if (!shows(link.section(u'/', 0, -2))) // Otherwise the real link is there already.
            words << u"--symlink"_s << target << link;
    }
    return words;
}

QStringList MountPlan::sealingOptions() const
{
    QStringList words;
    for (const auto &[kind, path] : m_mounts) {
        if (kind == Kind::Hidden && kindAt(path) == Kind::Hidden)
            words << u"--remount-ro"_s << path;
    }
    return words << u"--remount-ro"_s << u"/"_s;
}

} // namespace app::rea
