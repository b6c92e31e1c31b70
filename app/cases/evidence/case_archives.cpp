#include "app/cases/evidence/case_archives.h"

namespace app {

CaseArchive &CaseArchives::of(const QString &caseName)
{
    const std::lock_guard lock(m_mutex);
    std::unique_ptr<CaseArchive> &archive = m_archives[caseName];
    if (!archive) {
        archive = std::make_unique<CaseArchive>(rea::CaseFolders(m_folder, caseName));
        archive->moveToThread(thread());
        connect(archive.get(), &CaseArchive::problemChanged, this, &CaseArchives::problemsChanged);
        connect(archive.get(), &CaseArchive::storedRecords, this,
                [this, caseName] { emit storedRecords(caseName); });
        connect(archive.get(), &CaseArchive::lost, this,
                [this, caseName](const bridge::Text &loss) { emit lost(caseName, loss); });
    }
    return *archive;
}

QMap<QString, bridge::Text> CaseArchives::problems() const
{
    const std::lock_guard lock(m_mutex);
    QMap<QString, bridge::Text> found;
    for (const auto &[name, archive] : m_archives) {
        if (const bridge::Text problem = archive->problem(); !problem.isEmpty())
            found.insert(name, problem);
    }
    return found;
}

QFuture<bool> CaseArchives::flush(QObject *context) const
{
    return futureOf<bool>([&](const auto &done) {
        const auto left = std::make_shared<qsizetype>(1);
        const auto countDown = [left, done](const bridge::Result<> &) {
            if (--*left == 0)
                done(true);
        };
        std::unique_lock lock(m_mutex);
        for (const auto &[name, archive] : m_archives) {
            if (archive->hasBegun()) {
                ++*left;
                archive->flush(context).then(countDown);
            }
        }
        lock.unlock();
        countDown({});
    });
}

} // namespace app
