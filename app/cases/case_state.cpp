#include "app/cases/case_state.h"

#include "app/platform/files.h"
#include "app/platform/os.h"
#include "bridge/base/fixed_limits.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMutex>
#include <QUuid>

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

QJsonObject jsonOfWork(const SavedWork &work)
{
    QJsonObject fields{{u"owner"_s, work.owner},
                       {u"reported"_s, QJsonArray::fromStringList(work.told)}};
    if (const std::optional<SavedTarget> &target = work.target)
        fields.insert(u"target"_s,
                      QJsonObject{{u"tool"_s, target->tool},
                                  {u"arguments"_s, target->arguments},
                                  {u"path"_s, target->path},
                                  {u"sha256"_s, target->hash},
                                  {u"connector"_s, target->connectorId},
                                  {u"opened"_s, target->openedAt.toString(Qt::ISODateWithMs)}});
    return fields;
}

SavedWork workIn(const QJsonValue &fields)
{
    SavedWork work{.owner = fields[u"owner"].toString(),
                   .told = fields[u"reported"].toVariant().toStringList()};
    if (const QJsonValue target = fields[u"target"]; target.isObject())
        work.target = {target[u"tool"].toString(),
                       target[u"arguments"].toObject(),
                       target[u"path"].toString(),
                       target[u"sha256"].toString(),
                       target[u"connector"].toString(),
                       QDateTime::fromString(target[u"opened"].toString(), Qt::ISODateWithMs)};
    return work;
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
    QJsonArray works;
    for (const SavedWork &work : state.works)
        works.append(jsonOfWork(work));
    const QJsonObject fields{{u"version"_s, stateFormat},
                             {u"epoch"_s, state.epoch},
                             {u"works"_s, works},
                             {u"old_files"_s, QJsonArray::fromStringList(state.oldFiles)},
                             {u"old_problems"_s, QJsonArray::fromStringList(state.oldProblems)}};
    return os::ensurePrivateFolder(folders.root).and_then([&] {
        return writePrivateFile(stateFile(folders), QJsonDocument(fields).toJson());
    });
}

} // namespace

std::optional<SavedTarget> CaseState::lastTarget(const QString &connectorId) const
{
    const auto rank = [&connectorId](const SavedTarget &target) {
        return std::pair(!connectorId.isEmpty() && target.connectorId == connectorId,
                         target.openedAt);
    };
    std::optional<SavedTarget> last;
    for (const SavedWork &work : works) {
        if (work.target && (!last || rank(*work.target) > rank(*last)))
            last = work.target;
    }
    return last;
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
    CaseState state{fields[u"epoch"].toString()};
    addOldEvidence(state, fields[u"old_files"], fields[u"old_problems"]);
    for (const QJsonValue work : fields[u"works"].toArray()) {
        state.works.append(workIn(work));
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

void CaseState::put(const QString &itsEpoch, const SavedWork &work, const QStringList &replaced)
{
    if (epoch != itsEpoch)
        return;
    works.removeIf([&](const SavedWork &old) {
        return old.owner == work.owner || replaced.contains(old.owner) || !old.target;
    });
    if (work.target)
        works.append(work);
}

Result<> CaseState::change(const rea::CaseFolders &folders,
                           const std::function<void(CaseState &)> &edit)
{
    const QMutexLocker lock(&stateMutex);
    Result<CaseState> state = load(folders);
    // The REA that has the target open knows better than a damaged file.
    if (!state && state.error().code() == ErrorCode::BadFormat && setStateAside(folders))
        state = CaseState();
    return state.and_then([&](CaseState &changed) {
        edit(changed);
        return writeState(folders, changed);
    });
}

Result<> CaseState::reset(const rea::CaseFolders &folders)
{
    const QMutexLocker lock(&stateMutex);
    return writeState(folders, {QUuid::createUuid().toString(QUuid::Id128)});
}

} // namespace app
