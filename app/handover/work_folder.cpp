#include "app/handover/work_folder.h"

#include "app/journal/journal_database.h"
#include "app/platform/files.h"
#include "app/platform/os.h"

#include <QDirIterator>
#include <QProcess>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {

namespace {

/// The folder stays if its rows can't be removed, so that a later try knows of them.
void removeWithRows(const QString &folder, const QString &journalFile)
{
    const QString name = QFileInfo(folder).fileName();
    const auto removeRows = [&name](const std::unique_ptr<JournalDatabase> &journal) {
        return journal->hasCase(name).and_then(
            [&](bool hasRows) { return hasRows ? journal->removeCase(name) : Result<>(); });
    };
    // The files go first, as the disk may be too full to change the journal.
    QDir(folder).removeRecursively();
    if (pathExists(journalFile) && !JournalDatabase::open(journalFile).and_then(removeRows))
        QDir().mkdir(folder);
}

} // namespace

WorkFolder::WorkFolder(const Paths &paths)
    : m_paths(paths)
    , m_folder(paths.casesFolder + u'/' + JournalEntry::hiddenCasePrefix + "XXXXXX"_L1)
    , m_lock(m_folder.path() + ".lock"_L1)
{
    m_folder.setAutoRemove(false);
}

Result<std::unique_ptr<WorkFolder>> WorkFolder::make(const Paths &paths)
{
    removeAbandoned(paths);
    return os::ensurePrivateFolder(paths.casesFolder)
        .and_then([&paths]() -> Result<std::unique_ptr<WorkFolder>> {
            std::unique_ptr<WorkFolder> work(new WorkFolder(paths));
            if (!work->m_folder.isValid() || !work->m_lock.tryLock())
                return cannotWrite(paths.casesFolder, work->m_folder.errorString());
            return os::ensurePrivateFolder(work->contents()).map([&work] {
                return std::move(work);
            });
        });
}

void WorkFolder::removeAbandoned(const Paths &paths)
{
    for (QDirIterator each(paths.casesFolder, {JournalEntry::hiddenCasePrefix + u'*'},
                           QDir::Dirs | QDir::Hidden);
         each.hasNext();) {
        QLockFile lock(each.next() + ".lock"_L1);
        lock.setStaleLockTime(0); // Only the death of its process then makes a lock stale.
        if (lock.tryLock())
            removeWithRows(each.filePath(), paths.journalFile);
    }
}

WorkFolder::~WorkFolder()
{
    if (m_folder.isValid())
        removeWithRows(m_folder.path(), m_paths.journalFile);
}

QString WorkFolder::hiddenCaseName() const
{
    return QFileInfo(m_folder.path()).fileName();
}

Result<> WorkFolder::pack(const QString &zip, const Progress &progress) const
{
    qint64 bytes = 0;
    for (QDirIterator each(contents(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        bytes += each.nextFileInfo().size();
    return runArchiver({u"pack"_s, zip}, bytes, progress);
}

Result<> WorkFolder::unpack(const QString &zip, const Progress &progress) const
{
    return runArchiver({u"unpack-package"_s, zip}, QFileInfo(zip).size(), progress);
}

Result<> WorkFolder::runArchiver(const QStringList &arguments, qint64 bytes,
                                 const Progress &progress) const
{
    QProcess archiver;
    archiver.setWorkingDirectory(contents());
    archiver.start(m_paths.archiver, arguments);
    qint64 done = 0;
    while (!archiver.waitForFinished(100) && archiver.state() != QProcess::NotRunning) {
        while (archiver.canReadLine())
            done = archiver.readLine().trimmed().toLongLong();
        if (Result<> goesOn = progress.advance(done, bytes); !goesOn) {
            archiver.kill();
            archiver.waitForFinished();
            return goesOn;
        }
    }
    const bool hasExited = archiver.error() != QProcess::FailedToStart
                           && archiver.exitStatus() == QProcess::NormalExit;
    if (hasExited && archiver.exitCode() == 0)
        return {};
    // Ctrl+C reaches the archiver too.
    return progress.advance().and_then([&]() -> Result<> {
        return bridge::failure(
            bridge::ErrorCode::ProgramFailed,
            hasExited ? bridge::Text(QString::fromUtf8(archiver.readAllStandardError()).trimmed())
                            .asSentence()
                      : trText("%1 has failed: %2").arg(m_paths.archiver, archiver.errorString()));
    });
}

} // namespace app
