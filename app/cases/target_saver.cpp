#include "app/cases/target_saver.h"

#include "app/rea/versions.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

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
                   ReaTargetSaver::trText("Its SHA-256 has changed since it was opened."));
}

/// Fails if the target has gone or has changed. REA says itself whether a folder is still the same.
Result<> checkUnchanged(const SavedTarget &target)
{
    const QFileInfo info(target.path);
    if (!info.exists())
        return failure(ErrorCode::NotFound, ReaTargetSaver::trText("It no longer exists."));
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

ReaTargetSaver::ReaTargetSaver(const QString &id, QString workingFolder, CaseArchive &archive,
                               rea::CurrentFacts observed, ReaTools &tools)
    : m_workingFolder(std::move(workingFolder))
    , m_archive(archive)
    , m_observed(std::move(observed))
    , m_tools(tools)
    , m_work{.owner = id}
{
}

void ReaTargetSaver::restore(const Plan &plan, const Done &done)
{
    // The REA that this one follows may have left a write that is still to be made.
    const auto load = [&archive = m_archive] {
        std::ignore = archive.storeBacklog();
        return CaseState::loadOrSetAside(archive.folders());
    };
    m_archive.run(this, load, [this, plan, done](const Result<CaseState> &state) {
        if (state)
            return restoreFrom(*state, plan, done);
        const Text why = trText("The case's saved target can't be read: %1")
                             .arg(state.error().message().asSentence());
        if (state.error().code() != ErrorCode::BadFormat)
            return done({.missing = {why}});
        m_archive.noteLoss(why); // The file has been set aside, so no later REA would notice.
        done({});
    });
}

void ReaTargetSaver::restoreFrom(CaseState state, const Plan &plan, const Done &done)
{
    m_epoch = state.epoch;
    state.works.removeIf([&plan](const SavedWork &work) {
        return plan.startsEmpty || plan.livingIds.contains(work.owner);
    });
    QStringList told;
    for (const SavedWork &work : std::as_const(state.works)) {
        m_replaced.append(work.owner);
        told += work.told;
    }
    // This REA takes over even a target that it fails to open, so that the next one tries again.
    m_work.target = state.lastTarget(plan.connectorId);
    if (!m_work.target)
        return done({});
    reopen(*m_work.target)
        .then([this, path = m_work.target->path, told, done](const Result<> &opened) {
            m_targetChanges = m_observed().targetChanges;
            if (opened) {
                persist();
                return done({.restored = path});
            }
            const Text why = trText("The target %1 wasn't opened again: %2")
                                 .arg(path, opened.error().message().asSentence());
            const auto noteTold = [this, why] {
                m_work.told = {why.english()};
                persist();
            };
            const bool isKnown = told.contains(why.english());
            if (isKnown)
                noteTold();
            else
                persist();
            done({.missing = {why, noteTold}, .isMissingKnown = isKnown});
        });
}

Task<> ReaTargetSaver::reopen(const SavedTarget &target)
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

void ReaTargetSaver::noteReply(const bridge::Message &call, const bridge::Message &reply,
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
}

SavedTarget ReaTargetSaver::savedFrom(const bridge::Message &call, const rea::Observed &seen,
                                      const QString &connectorId) const
{
    // The paths are made absolute, because the next REA may run in another folder.
    const QDir folder(m_workingFolder);
    QJsonObject arguments = QJsonDocument::fromJson(call.bytes)[u"params"][u"arguments"].toObject();
    arguments.insert(u"path"_s, folder.absoluteFilePath(arguments.value(u"path").toString()));
    return {call.name,       arguments,   folder.absoluteFilePath(seen.target),
            seen.targetHash, connectorId, QDateTime::currentDateTimeUtc()};
}

void ReaTargetSaver::persist()
{
    const auto store = [folders = m_archive.folders(), epoch = m_epoch, work = m_work,
                        replaced = m_replaced] {
        return CaseState::change(folders,
                                 [&](CaseState &state) { state.put(epoch, work, replaced); });
    };
    m_archive.post([&archive = m_archive, store] { archive.write({.then = store}); });
}

} // namespace app
