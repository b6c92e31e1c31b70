#include "app/cases/rea_saver.h"

#include "app/cases/evidence_files.h"
#include "app/platform/foreign_file.h"
#include "app/rea/versions.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QMutex>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::Failure;
using bridge::failure;
using bridge::Result;
using bridge::Text;

namespace app {
namespace {

Failure targetHasChanged()
{
    return failure(ErrorCode::WrongState,
                   ReaSaver::trText("Its SHA-256 has changed since it was opened."));
}

/// Fails if the target has gone or has changed. REA says itself whether a folder is still the same.
Result<> checkUnchanged(const SavedTarget &target)
{
    const QFileInfo info(target.path);
    if (!info.exists())
        return failure(ErrorCode::NotFound, ReaSaver::trText("It no longer exists."));
    if (!info.isFile() || target.hash.isEmpty())
        return {};
    QFile file(target.path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return failure(ErrorCode::FileAccess, file.errorString());
    return QString::fromLatin1(hash.result().toHex()) == target.hash ? Result<>()
                                                                     : targetHasChanged();
}

} // namespace

struct ReaSaver::WriteOrder
{
    QMutex mutex;
    quint64 latest = 0;
};

ReaSaver::ReaSaver(const QString &id, QString workingFolder, rea::CaseFolders folders,
                   rea::CurrentFacts observed, ReaTools &tools)
    : m_workingFolder(std::move(workingFolder))
    , m_folders(std::move(folders))
    , m_observed(std::move(observed))
    , m_tools(tools)
    , m_work{.owner = id}
    , m_order(std::make_shared<WriteOrder>())
{
}

void ReaSaver::restore(const Plan &plan, const std::function<void(const Outcome &)> &done)
{
    m_restore.done = done;
    inBackground(this, [folders = m_folders] {
        evidence_files::removeUnfinished(folders.evidence);
        return CaseState::loadOrSetAside(folders);
    }).then([this, plan](const Result<CaseState> &state) {
        if (!state)
            m_restore.missing << trText("The case's saved state can't be read: %1")
                                     .arg(state.error().message().asSentence());
        restoreFrom(state.value_or(CaseState()), plan);
    });
}

void ReaSaver::restoreFrom(CaseState state, const Plan &plan)
{
    m_epoch = state.epoch;
    state.works.removeIf([&plan](const SavedWork &work) {
        return plan.startsEmpty || plan.livingIds.contains(work.owner);
    });
    for (const SavedWork &work : std::as_const(state.works)) {
        m_replaced.append(work.owner);
        m_work.evidenceFiles += work.evidenceFiles;
        m_restore.reportedBefore += work.reported;
        if (!work.saveProblem.isEmpty())
            m_restore.missing << trText("The latest Evidence wasn't saved: %1")
                                     .arg(Text(work.saveProblem).asSentence());
    }
    // This REA takes over even what it fails to restore, so that the next one tries that again.
    m_work.evidenceFiles.removeDuplicates();
    m_work.target = state.lastTarget(plan.connectorId);
    m_restore.filesLeft = m_work.evidenceFiles;
    if (!m_work.target)
        return importNext();
    reopen(*m_work.target).then([this, saved = *m_work.target](const Result<> &opened) {
        m_targetChanges = m_observed().targetChanges;
        if (opened)
            m_restore.restored.append(saved.path);
        else
            m_restore.missing << trText("The target %1 wasn't opened again: %2")
                                     .arg(saved.path, opened.error().message().asSentence());
        importNext();
    });
}

Task<> ReaSaver::reopen(const SavedTarget &target)
{
    const auto open = [this, target](const Result<> &unchanged) {
        return unchanged ? m_tools.callIfAllowed(target.tool, target.arguments)
                         : failed<QJsonValue>(unchanged.error());
    };
    return inBackground(this, [target] { return checkUnchanged(target); })
        .then(open)
        .unwrap()
        .then([target](const Result<QJsonValue> &opened) {
            return opened.and_then([&target](const QJsonValue &result) {
                const QString hash = rea::targetIn(result).value(u"sha256").toString();
                return hash == target.hash ? Result<>() : targetHasChanged();
            });
        });
}

void ReaSaver::importNext()
{
    if (m_restore.filesLeft.isEmpty())
        return finishRestore();
    const QString name = m_restore.filesLeft.takeFirst();
    const QString path = QDir(m_folders.evidence).filePath(name);
    m_tools.importEvidence(path).then([this, name, path](const Result<QJsonValue> &imported) {
        if (imported)
            m_restore.restored.append(name);
        else
            m_restore.missing << trText("The Evidence in %1 wasn't restored: %2")
                                     .arg(path, imported.error().message().asSentence());
        importNext();
    });
}

void ReaSaver::finishRestore()
{
    const Restore restore = std::exchange(m_restore, {});
    Outcome outcome{.restored = restore.restored.join(u", "), .isMissingKnown = true};
    for (const Text &problem : restore.missing) {
        m_work.reported.append(problem.english());
        outcome.isMissingKnown &= restore.reportedBefore.contains(problem.english());
    }
    if (!restore.missing.isEmpty())
        outcome.missing =
            Text::join(restore.missing
                       + QList{trText("The saved files are still in %1. The next call will be run.")
                                   .arg(m_folders.evidence)});
    if (m_replaced.isEmpty())
        return restore.done(outcome);
    persist().then([done = restore.done, outcome](const Result<> &) { done(outcome); });
}

void ReaSaver::noteReply(const bridge::Message &call, const bridge::Message &reply,
                         const bridge::CaseClient &client)
{
    const bool hasSucceeded = reply.kind == bridge::Message::Kind::Result && !reply.isToolError;
    const rea::Observed seen = m_observed();
    // Only a change counts, so that a target which couldn't be restored stays for the next REA.
    if (std::exchange(m_targetChanges, seen.targetChanges) != seen.targetChanges) {
        m_work.target.reset();
        if (hasSucceeded && rea::opensTarget(call.name))
            m_work.target = savedFrom(call, seen, client.connectorId);
        persist();
    }
    if (hasSucceeded && rea::discardsEvidence(call.name)) {
        m_work.evidenceFiles.clear();
        persist();
    }
}

SavedTarget ReaSaver::savedFrom(const bridge::Message &call, const rea::Observed &seen,
                                const QString &connectorId) const
{
    // The paths are made absolute, because the next REA may run in another folder.
    const QDir folder(m_workingFolder);
    QJsonObject arguments = QJsonDocument::fromJson(call.bytes)[u"params"][u"arguments"].toObject();
    arguments.insert(u"path"_s, folder.absoluteFilePath(arguments.value(u"path").toString()));
    return {call.name,       arguments,   folder.absoluteFilePath(seen.target),
            seen.targetHash, connectorId, QDateTime::currentDateTimeUtc()};
}

void ReaSaver::save(const std::function<void(const Text &problem)> &done)
{
    exportEvidence().then([this, done](const Result<> &saved) {
        const Text problem = saved ? Text() : saved.error();
        // A REA that died during the save hasn't refused it, and its client has been told.
        const bool hasEnded = !saved && saved.error().code() == ErrorCode::WrongState;
        if (hasEnded || std::exchange(m_work.saveProblem, problem.english()) == problem.english())
            return done(problem);
        persist().then([done, problem](const Result<> &) { done(problem); });
    });
}

void ReaSaver::noteOverdue(const Text &problem)
{
    m_work.saveProblem = problem.english();
    persist();
}

Task<> ReaSaver::exportEvidence()
{
    const QString name = evidence_files::newName(m_work.owner);
    const auto staged = std::make_shared<ForeignFile>(
        QDir(m_folders.evidence).filePath(evidence_files::unfinishedName(name)));
    return andThen(m_tools.exportEvidence(staged->path()), [=, this](bool hasEvidence) {
        return hasEvidence ? keepExport(staged, name) : finished(Result<>());
    });
}

Task<> ReaSaver::keepExport(const std::shared_ptr<ForeignFile> &staged, const QString &name)
{
    const auto publish = [=, folder = m_folders.evidence, older = m_work.evidenceFiles] {
        return staged->moveTo(QDir(folder).filePath(name)).map([&](qint64) {
            return evidence_files::coveredBy(folder, name, older);
        });
    };
    return andThen(inBackground(this, publish), [this, name](const QStringList &covered) {
        m_work.evidenceFiles.removeIf(
            [&covered](const QString &old) { return covered.contains(old); });
        m_work.evidenceFiles.append(name);
        return persist(covered);
    });
}

Task<> ReaSaver::persist(const QStringList &obsolete)
{
    return inBackground(this, [folders = m_folders, epoch = m_epoch, work = m_work,
                               replaced = m_replaced, order = m_order, number = ++m_writes,
                               obsolete] {
        const QMutexLocker lock(&order->mutex);
        const Result<> stored =
            number < order->latest ? Result<>() : CaseState::store(folders, epoch, work, replaced);
        return stored.map([&] {
            order->latest = std::max(order->latest, number);
            for (const QString &name : obsolete)
                QDir(folders.evidence).remove(name);
        });
    });
}

} // namespace app
