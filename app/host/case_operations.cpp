#include "app/host/case_operations.h"

#include "app/cases/case_events.h"
#include "app/cases/evidence/evidence_export.h"
#include "app/cases/namesake.h"
#include "app/host/host.h"
#include "app/host/variable_operations.h"
#include "app/platform/files.h"
#include "app/rea/launch/case_launch.h"
#include "app/settings/case_store.h"
#include "bridge/base/folders.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;
using bridge::SessionInfo;

namespace app {
namespace {

Result<> checkHoldsNoOwnFile(const QString &real, const Paths &paths)
{
    for (const QString &own : {paths.settingsFile, paths.casesFolder, paths.journalFile}) {
        if (bridge::isWithin(realPath(own), real) || bridge::isWithin(real, realPath(own)))
            return failure(
                ErrorCode::InvalidArgument,
                CaseOperations::trText("A case can't be in %1, because a sample or an agent "
                                       "could then change REA Bridge's own %2. Choose a "
                                       "folder that holds only your work.")
                    .arg(real, own));
    }
    return {};
}

/// Returns the folder's absolute path, if the folder is fit for a case.
Result<QString> checkedCaseFolder(const QString &text, const Paths &paths)
{
    const QFileInfo folder(expandHome(text));
    if (!isFolder(folder.filePath()))
        return failure(
            ErrorCode::InvalidArgument,
            CaseOperations::trText("A case needs a folder that exists; got \"%1\".").arg(text));
    return checkHoldsNoOwnFile(QDir::cleanPath(realPath(folder.filePath())), paths).map([&folder] {
        return QDir(typedWorkingFolder()).filePath(folder.filePath());
    });
}

Result<> purgeJournal(const Paths &paths, const QString &name)
{
    if (!QFileInfo::exists(paths.journalFile))
        return {};
    return JournalDatabase::open(paths.journalFile).and_then([&name](const auto &journal) {
        return journal->removeCase(name);
    });
}

} // namespace

QFuture<bool> CaseOperations::quieten(const QString &name, QObject *context) const
{
    return stopParked(name, context)
        .then([host = m_backend.host(), context](const Result<> &) {
            return host ? host->journal().finishChores(context) : finished(true);
        })
        .unwrap();
}

template <typename Job>
QFuture<std::invoke_result_t<Job>> CaseOperations::whenQuiet(const QString &name, QObject *context,
                                                             Job job) const
{
    return quieten(name, context)
        .then([&archive = m_backend.archives().of(name), context, job](bool) {
            return futureOf<std::invoke_result_t<Job>>(
                [&](const auto &done) { archive.run(context, job, done); });
        })
        .unwrap();
}

Task<Cases> CaseOperations::enforced(QObject *context) const
{
    return m_backend.catchUp(context).then([*this](const Result<> &applied) -> Result<Cases> {
        if (applied || !m_backend.host()->locator()) // The latter has never applied any settings.
            return stored();
        return m_backend.settings().map([&applied](Settings earlier) {
            for (CaseSettings &each : earlier.cases.byName)
                each.problem =
                    trText("The bridge keeps its earlier settings until this is mended: %1")
                        .arg(applied.error());
            return earlier.cases;
        });
    });
}

Task<QList<CaseReport>> CaseOperations::list(QObject *context) const
{
    return andThen(enforced(context),
                   [*this, context](const Cases &cases) { return describe(cases, context); });
}

Task<CaseReport> CaseOperations::show(const QString &name, QObject *context) const
{
    return andThen(enforced(context), [*this, name, context](const Cases &cases) {
        const Result<CaseSettings> found = cases.find(name);
        if (!found)
            return failed<CaseReport>(found.error());
        return mapValue(describe({{{name, *found}}, cases.inUse}, context),
                        [](const QList<CaseReport> &reports) { return reports.first(); });
    });
}

Task<QList<CaseReport>> CaseOperations::describe(const Cases &cases, QObject *context) const
{
    const Result<Settings> settings = m_backend.settings();
    QList<CaseReport> reports;
    for (const CaseSettings &each : cases.byName)
        reports.append({.settings = each,
                        .isInUse = each.name == cases.inUse,
                        .url = settings ? settings->urlOfCase(each.name) : QString()});
    const VariableOperations variables(m_backend);
    QList<CaseArchive::Status> archives;
    for (const CaseReport &report : std::as_const(reports))
        archives.append(m_backend.archives().of(report.settings.name).status());
    const auto readDisk = [=, environment = variables.ofNewSessions()](const QString &version) {
        return inBackground(context, [=] {
            QList<CaseReport> read = reports;
            for (qsizetype index = 0; index < read.size(); ++index)
                read[index].readDisk(archives[index], version, environment);
            return read;
        });
    };
    const auto addSessions = [host = m_backend.host(), context](const QList<CaseReport> &read) {
        return (host ? host->sessions(context) : finished(QList<SessionInfo>()))
            .then([all = read](const QList<SessionInfo> &sessions) mutable {
                for (CaseReport &report : all)
                    report.addSessions(sessions);
                return Result<QList<CaseReport>>(all);
            });
    };
    // A launch goes by the version of REA's package alone, and so does the report.
    const Result<ReaLocator> locator = m_backend.locator();
    const auto versionOf = [](const Result<FoundRea> &found) {
        return found ? found->version : QString();
    };
    // A sample that has only just been opened may not be on the disk yet.
    return m_backend.archives()
        .flush(context)
        .then([=](bool) {
            return locator ? locator->locate(context).then(versionOf) : finished(QString());
        })
        .unwrap()
        .then(readDisk)
        .unwrap()
        .then(addSessions)
        .unwrap();
}

QString CaseOperations::suggestName(const QString &folder) const
{
    return CaseSettings::nameFor(folder, stored().value_or(Cases()).byName.keys());
}

Result<> CaseOperations::checkNew(const QString &name, const QString &folder) const
{
    const QString real = QDir::cleanPath(realPath(expandHome(folder)));
    return CaseSettings::checkName(name)
        .and_then([this] { return m_store.cases(); })
        .and_then([&](const Cases &cases) {
            return CaseStore::checkFree(name, cases.byName.keys()).and_then([&] {
                return folder.isEmpty()
                           ? Result<>()
                           : checkHoldsNoOwnFile(real, m_backend.paths()).and_then([&] {
                                 return cases.checkFolderIsFree(real, name);
                             });
            });
        });
}

Task<CaseOperations::Added> CaseOperations::add(const QString &name, const QString &folder,
                                                QObject *context) const
{
    const Paths paths = m_backend.paths();
    const auto check = [*this, name, folder, paths] {
        return checkNew(name, folder).and_then([&] { return checkedCaseFolder(folder, paths); });
    };
    return andThen(
        inBackground(context, check), [*this, name, paths, context](const QString &full) {
            const auto setAside = [&archive = m_backend.archives().of(name), name, paths] {
                return setNamesakeAside(archive, name, paths.journalFile);
            };
            return andThen(whenQuiet(name, context, setAside),
                           [*this, name, full, context](const QString &setAsideAs) {
                               return mapValue(m_backend.save(
                                                   [=](const SettingsStore &store) {
                                                       return CaseStore(store).add(name, full);
                                                   },
                                                   context),
                                               [setAsideAs](const Saved &saved) {
                                                   return Added{saved, setAsideAs};
                                               });
                           });
        });
}

Task<QString> CaseOperations::addAndUse(const QString &folder, QObject *context) const
{
    const QString name = suggestName(folder);
    return andThen(add(name, folder, context), [*this, name, context](const Added &) {
        return mapValue(use(name, context), [name](const Saved &) { return QString(name); });
    });
}

Task<Saved> CaseOperations::makeCasesBelow(const QString &folder, QObject *context) const
{
    return m_backend.save(
        [folder, paths = m_backend.paths()](const SettingsStore &store) {
            return checkedCaseFolder(folder, paths).and_then([&store](const QString &full) {
                return store.save({{casesFolderKey, QDir::cleanPath(full)}});
            });
        },
        context);
}

Task<Saved> CaseOperations::change(const QString &name, const SettingChanges &changes,
                                   QObject *context) const
{
    return m_backend.save(
        [=, paths = m_backend.paths()](const SettingsStore &store) -> Result<> {
            SettingChanges checked = changes;
            rea::VariableChanges roots;
            if (const std::optional<QString> folder = changes.value(caseFolderKey)) {
                const Result<QString> full = checkedCaseFolder(*folder, paths);
                if (!full)
                    return failure(full.error());
                checked.insert(caseFolderKey, *full);
                roots = rea::rootsAfterMove(store.cases().value_or(Cases()).byName.value(name),
                                            realPath(*full));
            }
            return CaseStore(store).save(name, checked, roots).map([&] {
                noteGuardSettings(paths.journalFile, store, name, checked);
            });
        },
        context);
}

Task<Saved> CaseOperations::use(const QString &name, QObject *context) const
{
    return m_backend.save([name](const SettingsStore &store) { return CaseStore(store).use(name); },
                          context);
}

Task<rea::SavedEvidence> CaseOperations::saveEvidence(const QString &name,
                                                      std::optional<qint64> era,
                                                      const QString &file, QObject *context) const
{
    const Result<CaseSettings> found =
        stored().and_then([&name](const Cases &cases) { return cases.find(name); });
    return found ? exportCaseEvidence(m_backend.archives().of(found->name), era, file, context)
                 : failed<rea::SavedEvidence>(found.error());
}

Task<> CaseOperations::reset(const QString &name, QObject *context) const
{
    const Result<CaseSettings> found =
        stored().and_then([&name](const Cases &cases) { return cases.find(name); });
    if (!found)
        return failed(found.error());
    CaseArchive &archive = m_backend.archives().of(found->name);
    const auto forget = [&archive, settings = *found, journal = m_backend.paths().journalFile] {
        // Whatever waits to be stored comes first, as it belongs to what is set aside.
        return archive.storeBacklog()
            .and_then([&] {
                return CaseState::change(archive.folders(), [](CaseState &state) { state = {}; });
            })
            .map([&] {
                archive.samples().reset();
                archive.reset();
                noteCaseEvent(journal, {settings}, "reset"_L1);
            });
    };
    return futureOf<Result<>>([&](const auto &done) {
        archive.run(context, forget,
                    [*this, &archive, name, context, done](const Result<> &forgotten) {
                        if (!forgotten)
                            return done(forgotten);
                        stopParked(name, context).then([&archive, context, done](const Result<> &) {
                            archive.flush(context).then(done);
                        });
                    });
    });
}

Task<Saved> CaseOperations::remove(const QString &name, bool purge, QObject *context) const
{
    Task<Saved> removed = m_backend.save(
        [name](const SettingsStore &store) { return CaseStore(store).remove(name); }, context);
    if (!purge)
        return removed;
    return andThen(removed, [*this, name, context](const Saved &saved) {
        // A host that couldn't apply the change still has the case, and would write to it again.
        if (saved.notApplied)
            return finished<Result<Saved>>(saved);
        return whenQuiet(
            name, context,
            [&archive = m_backend.archives().of(name), paths = m_backend.paths(), name] {
                return archive.erase().and_then([&] { return purgeJournal(paths, name); }).map([] {
                    return Saved();
                });
            });
    });
}

Task<> CaseOperations::stopParked(const QString &name, QObject *context) const
{
    Host *host = m_backend.host();
    return host ? host->bridge().resetCase(name, context) : finished(Result<>());
}

} // namespace app
