#include "app/cases/case_state.h"

#include "app/cases/samples/sample_files.h"
#include "app/platform/files.h"
#include "bridge/base/fixed_limits.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QMutex>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

constexpr int stateFormat = 2;

/// Each change reads the file and writes it again. Only the host changes it while a host runs, so a
/// lock within the process is enough.
QMutex stateMutex;

QString stateFile(const rea::CaseFolders &folders)
{
    return folders.root + "/state.json"_L1;
}

bool setStateAside(const rea::CaseFolders &folders)
{
    return QFile::rename(stateFile(folders),
                         stateFile(folders) + ".damaged-"_L1
                             + QString::number(QDateTime::currentMSecsSinceEpoch()));
}

/// Version 1 has these in each work, and version 2 has what is left of them at its top.
void addOldEvidence(CaseState &state, const QJsonValue &files, const QJsonValue &problems)
{
    // These files are deleted in time, so a name must never lead out of the Evidence folder.
    for (const QJsonValue file : files.toArray())
        state.oldFiles.append(QFileInfo(file.toString()).fileName());
    state.oldFiles.removeDuplicates();
    state.oldProblems += problems.toVariant().toStringList();
    state.oldProblems.removeAll(QString());
}

Result<> writeState(const rea::CaseFolders &folders, const CaseState &state)
{
    if (state.oldTargets.isEmpty() && state.oldFiles.isEmpty() && state.oldProblems.isEmpty())
        return removeFile(stateFile(folders));
    QJsonArray works;
    for (const QJsonValue target : state.oldTargets)
        works.append(QJsonObject{{u"target"_s, target}});
    const QJsonObject fields{{u"version"_s, stateFormat},
                             {u"works"_s, works},
                             {u"old_files"_s, QJsonArray::fromStringList(state.oldFiles)},
                             {u"old_problems"_s, QJsonArray::fromStringList(state.oldProblems)}};
    return writePrivateFile(stateFile(folders), QJsonDocument(fields).toJson());
}

} // namespace

QList<KnownSample> CaseState::oldSamples(const QString &caseFolder) const
{
    QList<KnownSample> samples;
    for (const QJsonValue target : oldTargets) {
        const QString path = target[u"path"].toString();
        QJsonObject arguments = target[u"arguments"].toObject();
        arguments.remove(u"path");
        const QDateTime opened =
            QDateTime::fromString(target[u"opened"].toString(), Qt::ISODateWithMs);
        // Any chat of the case was given such a target, wherever it lay.
        samples.append({.sample = {path, storedName(path, caseFolder),
                                   isFolder(path) ? QString() : target[u"sha256"].toString(),
                                   target[u"tool"].toString(), arguments},
                        .opened = opened,
                        .folders = {u"."_s},
                        .lastUsed = opened});
    }
    return samples;
}

Result<CaseState> CaseState::load(const rea::CaseFolders &folders)
{
    const QString file = stateFile(folders);
    const Result<std::optional<QByteArray>> bytes = readFileUpTo(file, 256 * bridge::limits::MiB);
    if (!bytes)
        return failure(bytes.error());
    if (!*bytes)
        return CaseState();
    const QJsonDocument fields = QJsonDocument::fromJson(bytes->value_or(QByteArray()));
    const int version = fields[u"version"].toInt();
    if (version > stateFormat)
        return failure(ErrorCode::Unsupported,
                       trText("%1 was written by a later REA Bridge.").arg(file));
    if (version < 1)
        return failure(ErrorCode::BadFormat, trText("%1 is damaged.").arg(file));
    CaseState state;
    addOldEvidence(state, fields[u"old_files"], fields[u"old_problems"]);
    for (const QJsonValue work : fields[u"works"].toArray()) {
        if (work[u"target"].isObject())
            state.oldTargets.append(work[u"target"]);
        addOldEvidence(state, work[u"evidence"], work[u"save_problem"]);
    }
    return state;
}

Result<CaseState> CaseState::loadOrSetAside(const rea::CaseFolders &folders)
{
    const QMutexLocker lock(&stateMutex);
    return load(folders).or_else([&folders](const bridge::Error &error) {
        if (error.code() == ErrorCode::BadFormat)
            setStateAside(folders);
    });
}

Result<> CaseState::change(const rea::CaseFolders &folders,
                           const std::function<void(CaseState &)> &edit)
{
    const QMutexLocker lock(&stateMutex);
    return load(folders).and_then([&](CaseState changed) {
        edit(changed);
        return writeState(folders, changed);
    });
}

} // namespace app
