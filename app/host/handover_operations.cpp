#include "app/host/handover_operations.h"

#include "app/cases/case_events.h"
#include "app/cases/evidence/case_archives.h"
#include "app/cases/namesake.h"
#include "app/host/case_operations.h"
#include "app/host/host.h"
#include "app/host/result_operations.h"
#include "app/platform/files.h"
#include "app/settings/case_store.h"
#include "app/token/stored_tokens.h"
#include "bridge/log/log.h"

#include <QDir>
#include <QPointer>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {

namespace {

template <typename Work>
auto inArchive(CaseArchive &archive, QObject *context, Work work)
{
    return futureOf<std::invoke_result_t<Work>>(
        [&](const auto &done) { archive.run(context, work, done); });
}

/// Does all of an import that changes nothing which shows. It blocks.
Result<HandoverOperations::Imported> readPackage(PackageImport &import,
                                                 const HandoverOperations::ImportOptions &options,
                                                 const CaseOperations &cases, const Paths &paths)
{
    const auto checkName = [&](const QString &name) {
        return cases.checkNew(name, options.folder).and_then([&]() -> Result<> {
            if (isSetAsideNamesake(rea::CaseFolders(paths.casesFolder, name).root))
                return failure(
                    ErrorCode::InvalidArgument,
                    HandoverOperations::trText("The name %1 is taken by a removed case's work.")
                        .arg(name));
            return {};
        });
    };
    if (!isAbsolutePath(options.folder)
        || (pathExists(options.folder) && !isFolder(options.folder)))
        return failure(ErrorCode::InvalidArgument,
                       HandoverOperations::trText("\"%1\" isn't a folder.").arg(options.folder));
    return (options.name.isEmpty() ? Result<>() : checkName(options.name))
        .and_then([&] { return import.open(options.file); })
        .and_then([&](const QString &ownName) {
            const QString name = options.name.isEmpty() ? ownName : options.name;
            return checkName(name)
                .and_then([&] { return import.read(options.withEdits); })
                .map([&](const PackageImport::Summary &summary) {
                    return HandoverOperations::Imported{summary, name,
                                                        QDir::cleanPath(realPath(options.folder))};
                });
        });
}

} // namespace

Result<CaseArchive *> HandoverOperations::archiveOf(const QString &caseName) const
{
    return m_backend.store()
        .cases()
        .and_then([&caseName](const Cases &cases) { return cases.find(caseName); })
        .map([this](const CaseSettings &found) { return &m_backend.archives().of(found.name); });
}

Task<CaseSource::Request> HandoverOperations::gather(const QString &caseName,
                                                     QObject *context) const
{
    const Result<CaseArchive *> archive = archiveOf(caseName);
    const Result<Settings> settings =
        archive.and_then([this](CaseArchive *) { return m_backend.store().load(); });
    if (!settings)
        return failed<CaseSource::Request>(settings.error());
    const CaseSource::Request request{caseName, m_backend.paths(), *settings};
    const auto addWhatHostKnows = [request, host = m_backend.host(),
                                   context](const JournalReader &) {
        const auto addStoredTokens = [context](const CaseSource::Request &known) {
            return storedTokens(known.paths, known.settings, context)
                .then([more = known](const QStringList &tokens) mutable {
                    more.secrets += tokens;
                    return Result<CaseSource::Request>(more);
                });
        };
        if (!host)
            return addStoredTokens(request);
        // The host knows a token only once something has needed it.
        const Task<CaseSource::Request> known = host->sessions(context).then(
            [more = request, host](const QList<bridge::SessionInfo> &sessions) mutable {
                more.secrets = host->log().redactor().secrets();
                more.liveSessions = sessions;
                return Result<CaseSource::Request>(more);
            });
        const bool knowsAll = !host->token().isUnasked() && !host->caseTokens().hasUnasked();
        return knowsAll ? known : andThen(known, addStoredTokens);
    };
    return (*archive)
        ->settle(context)
        .then([=, results = ResultOperations(m_backend)](const Result<> &stored) {
            return stored ? results.reader(caseName, context).then(addWhatHostKnows).unwrap()
                          : failed<CaseSource::Request>(stored.error());
        })
        .unwrap();
}

Task<WrittenReport> HandoverOperations::report(const QString &caseName, const QString &file,
                                               Job &job) const
{
    if (const Result<> valid = checkReportName(file); !valid)
        return failed<WrittenReport>(valid.error());
    job.progress().begin(trText("Waiting for the latest results…"));
    return andThen(gather(caseName, &job), [file, &job](const CaseSource::Request &request) {
        return inBackground(&job, [file, request, progress = job.progress()] {
            return CaseSource::open(request).and_then(
                [&](const auto &source) { return writeCaseReport(*source, file, progress); });
        });
    });
}

Task<WrittenPackage> HandoverOperations::exportCase(const QString &caseName,
                                                    const ExportOptions &options, Job &job) const
{
    if (const Result<> valid = checkPackageName(options.file); !valid)
        return failed<WrittenPackage>(valid.error());
    job.progress().begin(trText("Waiting for the latest results…"));
    return andThen(gather(caseName, &job), [options, &job](const CaseSource::Request &request) {
        return inBackground(&job, [options, request, progress = job.progress()] {
            return CaseSource::open(request).and_then([&](const auto &source) {
                return writePackage(*source, options, request.paths, progress);
            });
        });
    });
}

Task<HandoverOperations::Imported> HandoverOperations::importCase(const ImportOptions &options,
                                                                  Job &job) const
{
    // The host owns the work, so that it is cleaned up on a worker's thread even if the job has
    // gone.
    QObject *owner = m_backend.host() ? static_cast<QObject *>(m_backend.host()) : &job;
    const auto import = std::make_shared<std::shared_ptr<PackageImport>>();
    const auto read = [import, options, cases = CaseOperations(m_backend),
                       paths = m_backend.paths(), progress = job.progress()] {
        return WorkFolder::make(paths).and_then([&](std::unique_ptr<WorkFolder> work) {
            *import = std::make_shared<PackageImport>(std::move(work),
                                                      QDir::cleanPath(realPath(options.folder)),
                                                      paths.journalFile, progress);
            return readPackage(**import, options, cases, paths);
        });
    };
    const auto cleanUp = [import, owner, file = options.file](const Result<Imported> &outcome) {
        return inBackground(owner, [=] {
            import->reset();
            return outcome.map_error([&file](const bridge::Error &error) {
                return error.code() == ErrorCode::Cancelled
                           ? error
                           : error.reworded(trText("%1 wasn't imported: %2").arg(file, error));
            });
        });
    };
    return futureOf<Result<Imported>>([&](const auto &done) {
        andThen(
            inBackground(owner, read),
            [*this, import, owner](const Imported &all) { return publish(*import, all, owner); })
            .then(cleanUp)
            .unwrap()
            .then([caller = QPointer(&job), done](const Result<Imported> &outcome) {
                if (caller)
                    done(outcome);
            });
    });
}

Task<HandoverOperations::Imported>
HandoverOperations::publish(const std::shared_ptr<PackageImport> &import, const Imported &read,
                            QObject *owner) const
{
    CaseArchive &archive = m_backend.archives().of(read.name);
    const auto addCase = [&archive, weak = std::weak_ptr(import), read,
                          cases = CaseOperations(m_backend), store = m_backend.store(),
                          journal = m_backend.paths().journalFile]() -> Result<Imported> {
        const std::shared_ptr<PackageImport> work = weak.lock();
        if (!work)
            return failure(ErrorCode::Cancelled, trText("The host is stopping."));
        // Another case may have taken the name meanwhile, and its work mustn't be set aside.
        return cases.checkNew(read.name, read.folder)
            .and_then([&] { return setNamesakeAside(archive, read.name, journal); })
            .and_then([&](const QString &setAsideAs) {
                archive.samples().forget();
                Imported all = read;
                all.setAsideAs = setAsideAs;
                return work
                    ->publish(read.name, archive.folders().root,
                              [&] { return CaseStore(store).add(read.name, read.folder); })
                    .map([&all] { return all; });
            });
    };
    const Task<Imported> added =
        CaseOperations(m_backend)
            .quieten(read.name, owner)
            .then([&archive, owner, addCase](bool) { return inArchive(archive, owner, addCase); })
            .unwrap();
    return andThen(added, [backend = m_backend, owner](const Imported &all) {
        return mapValue(backend.save([](const SettingsStore &) { return Result<>(); }, owner),
                        [all](const Saved &saved) {
                            return Imported{all, all.name, all.folder, all.setAsideAs, saved};
                        });
    });
}

Task<QList<Edit>> HandoverOperations::offeredEdits(const QString &caseName, QObject *context) const
{
    return andThen(finished(archiveOf(caseName)), [context](CaseArchive *archive) {
        return inArchive(*archive, context, [archive]() -> Result<QList<Edit>> {
            if (!pathExists(archive->folders().store))
                return {};
            return archive->database().and_then(
                [](EvidenceDatabase *store) { return sample_tables::offeredEdits(store->file()); });
        });
    });
}

Task<qint64> HandoverOperations::acceptEdits(const QString &caseName, QObject *context) const
{
    const CaseSettings settings =
        m_backend.store().cases().value_or(Cases()).byName.value(caseName);
    return andThen(finished(archiveOf(caseName)),
                   [=, journal = m_backend.paths().journalFile](CaseArchive *archive) {
                       return inArchive(*archive, context, [=] {
                           return archive->samples().acceptOfferedEdits().map([&](qint64 count) {
                               if (count > 0)
                                   noteCaseEvent(journal, {settings}, "edits_accepted"_L1,
                                                 u"Edits: %1"_s.arg(count));
                               return count;
                           });
                       });
                   });
}

} // namespace app
