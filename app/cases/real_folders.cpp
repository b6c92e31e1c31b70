#include "app/cases/real_folders.h"

#include "app/platform/files.h"

#include <QSet>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace app {

struct RealFolders::Shared
{
    /// One thread's way through the folders. It is abandoned if it gets stuck on one.
    struct Walk
    {
        QStringList folders;
        qsizetype next = 0;
        bool isAtDisk = false;
        bool isAbandoned = false;
    };

    void go(Walk &walk)
    {
        std::unique_lock lock(mutex);
        for (; !walk.isAbandoned && walk.next < walk.folders.size(); ++walk.next) {
            const QString folder = walk.folders.at(walk.next);
            if (stuck.contains(folder))
                continue;
            walk.isAtDisk = true;
            lock.unlock();
            const QString real = realPath(folder);
            lock.lock();
            lastSeen.insert(folder, real);
            stuck.remove(folder);
        }
        walkEnded.notify_all();
    }

    std::mutex mutex;
    std::condition_variable walkEnded;
    QHash<QString, QString> lastSeen;
    QSet<QString> stuck; ///< An abandoned thread still waits for each of these.
};

RealFolders::RealFolders()
    : m_shared(std::make_shared<Shared>())
{
}

QHash<QString, QString> RealFolders::of(const QStringList &folders) const
{
    constexpr std::chrono::milliseconds patience{500};
    std::unique_lock lock(m_shared->mutex);
    for (QStringList left = folders; !left.isEmpty();) {
        const auto walk = std::make_shared<Shared::Walk>(Shared::Walk{left});
        try {
            std::thread([shared = m_shared, walk] { shared->go(*walk); }).detach();
        } catch (const std::system_error &) {
            break; // No thread can be had just now.
        }
        const auto hasEnded = [&] { return walk->next == left.size(); };
        for (qsizetype before = -1; !hasEnded() && std::exchange(before, walk->next) != walk->next;)
            m_shared->walkEnded.wait_for(lock, patience, hasEnded);
        if (hasEnded())
            break;
        walk->isAbandoned = true;
        if (!walk->isAtDisk) // The machine is so busy that the thread has yet to start.
            continue;
        m_shared->stuck.insert(left.at(walk->next));
        left = left.sliced(walk->next + 1);
    }
    QHash<QString, QString> real;
    for (const QString &folder : folders)
        real.insert(folder, m_shared->lastSeen.value(folder, folder));
    return real;
}

} // namespace app
