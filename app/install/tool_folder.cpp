#include "app/install/tool_folder.h"

#include "app/platform/pointer.h"

#include <QDir>
#include <QTemporaryDir>
#include <QThreadPool>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {

ToolFolder::ToolFolder(const QString &path)
    : m_path(path)
    , m_lock(path + "/install.lock"_L1)
{
    // This time applies to a lock file whose owner was killed while writing it. The lock of a
    // running process is never removed.
    m_lock.setStaleLockTime(1000);
}

Result<> ToolFolder::lock()
{
    if (!m_lock.tryLock() && m_lock.error() == QLockFile::LockFailedError)
        return failure(ErrorCode::Busy,
                       trText("Another installation is under way in %1.").arg(m_path));
    return {};
}

Result<QString> ToolFolder::begin()
{
    QDir().mkpath(m_path);
    if (const Result<> locked = lock(); !locked)
        return failure(locked.error());
    QTemporaryDir copy(m_path + "/copy-XXXXXX"_L1);
    if (!copy.isValid())
        return failure(ErrorCode::FileAccess,
                       trText("Can't write in %1: %2").arg(m_path, copy.errorString()));
    copy.setAutoRemove(false);
    m_copy = QFileInfo(copy.path()).fileName();
    return copy.path();
}

Result<> ToolFolder::activate()
{
    m_previous = active();
    return point("current", m_copy).map([this] {
        if (!m_previous.isEmpty())
            // If this fails, the only loss is that the installation can't be undone.
            std::ignore = point("previous", m_previous);
    });
}

Result<> ToolFolder::restorePrevious()
{
    return lock().and_then([this]() -> Result<> {
        const QString earlier = targetOf("previous");
        const QString later = active();
        if (earlier.isEmpty() || !QFileInfo(m_path + u'/' + earlier).isDir())
            return failure(ErrorCode::NotFound,
                           trText("There is no earlier copy in %1.").arg(m_path));
        return point("current", earlier).and_then([&] { return point("previous", later); });
    });
}

void ToolFolder::rollBack()
{
    if (m_previous.isEmpty() || !point("current", m_previous))
        QFile::remove(m_path + "/current"_L1);
}

void ToolFolder::end()
{
    if (const QString copy = std::exchange(m_copy, {}); !copy.isEmpty() && copy != active())
        QDir(m_path + u'/' + copy).removeRecursively();
    m_lock.unlock();
}

void ToolFolder::prune(const QStringList &inUse, Previous previous)
{
    if (!m_lock.tryLock())
        return;
    for (const QFileInfo &copy :
         QDir(m_path).entryInfoList({u"copy-*"_s}, QDir::Dirs | QDir::NoSymLinks)) {
        const bool isKept =
            copy.fileName() == active()
            || (previous == Previous::Keep && copy.fileName() == targetOf("previous"));
        if (!isKept && inUse.filter(copy.fileName()).isEmpty())
            QThreadPool::globalInstance()->start(
                [stale = copy.filePath()] { QDir(stale).removeRecursively(); });
    }
    m_lock.unlock();
}

Result<> ToolFolder::point(const char *pointer, const QString &copy) const
{
    return setPointer(m_path + u'/' + QLatin1StringView(pointer), copy);
}

QString ToolFolder::targetOf(const char *pointer) const
{
    return QFileInfo(pointerTarget(m_path + u'/' + QLatin1StringView(pointer))).fileName();
}

} // namespace app
