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

constexpr int stateFormat = 1;

/// Each change reads the file and writes it again. Only the host changes it while a host runs, so a
/// lock within the process is enough.
QMutex stateMutex;

QString stateFile(const rea::CaseFolders &folders)
{
    return folders.root + "/state.json"_L1;
}

QJsonObject jsonOfWork(const SavedWork &work)
{
    QJsonObject fields{{u"owner"_s, work.owner},
                       {u"evidence"_s, QJsonArray::fromStringList(work.evidenceFiles)},
                       {u"save_problem"_s, work.saveProblem},
                       {u"reported"_s, QJsonArray::fromStringList(work.reported)}};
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
                   .saveProblem = fields[u"save_problem"].toString(),
                   .reported = fields[u"reported"].toVariant().toStringList()};
    // These files are deleted in time, so a name must never lead out of the Evidence folder.
    for (const QJsonValue file : fields[u"evidence"].toArray())
        work.evidenceFiles.append(QFileInfo(file.toString()).fileName());
    if (const QJsonValue target = fields[u"target"]; target.isObject())
        work.target = {target[u"tool"].toString(),
                       target[u"arguments"].toObject(),
                       target[u"path"].toString(),
                       target[u"sha256"].toString(),
                       target[u"connector"].toString(),
                       QDateTime::fromString(target[u"opened"].toString(), Qt::ISODateWithMs)};
    return work;
}

Result<> writeState(const rea::CaseFolders &folders, const CaseState &state)
{
    QJsonArray works;
    for (const SavedWork &work : state.works)
        works.append(jsonOfWork(work));
    const QJsonObject fields{
        {u"version"_s, stateFormat}, {u"epoch"_s, state.epoch}, {u"works"_s, works}};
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
    if (version != stateFormat)
        return failure(ErrorCode::BadFormat, trText("%1 is damaged.").arg(file));
    CaseState state{fields[u"epoch"].toString()};
    for (const QJsonValue work : fields[u"works"].toArray())
        state.works.append(workIn(work));
    return state;
}

Result<CaseState> CaseState::loadOrSetAside(const rea::CaseFolders &folders)
{
    const QMutexLocker lock(&stateMutex);
    return load(folders).or_else([&folders](const bridge::Error &error) {
        if (error.code() == ErrorCode::BadFormat)
            QFile::rename(stateFile(folders),
                          stateFile(folders) + ".damaged-"_L1
                              + QString::number(QDateTime::currentMSecsSinceEpoch()));
    });
}

Result<> CaseState::store(const rea::CaseFolders &folders, const QString &epoch,
                          const SavedWork &work, const QStringList &replaced)
{
    const QMutexLocker lock(&stateMutex);
    return load(folders).and_then([&](CaseState state) {
        if (state.epoch != epoch)
            return Result<>();
        state.works.removeIf([&](const SavedWork &old) {
            return old.owner == work.owner || replaced.contains(old.owner);
        });
        if (!work.isEmpty())
            state.works.append(work);
        return writeState(folders, state);
    });
}

Result<> CaseState::reset(const rea::CaseFolders &folders)
{
    const QMutexLocker lock(&stateMutex);
    return writeState(folders, {QUuid::createUuid().toString(QUuid::Id128)});
}

} // namespace app
