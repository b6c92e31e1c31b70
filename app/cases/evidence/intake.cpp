#include "app/cases/evidence/intake.h"

#include "app/cases/case_state.h"
#include "app/cases/evidence/case_archive.h"
#include "app/cases/evidence/evidence_files.h"
#include "app/rea/evidence/bundle.h"

#include <QDir>

using bridge::Result;

namespace app {

struct IntakeText
{
    DECLARE_TR_TEXT(app::IntakeText)
};

namespace {

Result<EvidenceBatch> newEvidenceIn(const QString &file, const QString &owner, Holdings &holdings)
{
    Result<QByteArray> text = evidence_files::read(file);
    if (!text)
        return bridge::failure(text.error());
    const bridge::Failure notABundle =
        bridge::failure(bridge::ErrorCode::BadFormat,
                        IntakeText::trText("%1 isn't a whole Evidence bundle.").arg(file));
    const std::optional<rea::ExportedBundle> bundle = rea::ExportedBundle::read(std::move(*text));
    if (!bundle)
        return notABundle;

    EvidenceBatch batch;
    QByteArrayList ids;
    for (const bridge::JsonText &json : bundle->records) {
        if (holdings.records.contains(ids.emplace_back(json["evidence_id"].unquoted())))
            continue;
        const std::optional<rea::Record> record = rea::Record::read(json);
        if (!record)
            return notABundle;
        batch.add(*record);
    }
    for (const auto &[info, body] : std::as_const(batch.records))
        holdings.add(info);
    for (const rea::Revision &revision : bundle->revisions) {
        if (!holdings.revisions.contains(revision.digest))
            batch.revisions.append(revision);
        holdings.revisions.insert(revision.digest);
    }
    if (!bundle->head.isEmpty() && !ids.isEmpty())
        batch.exported = {owner, bundle->head, ids};
    return batch;
}

/// `forget` removes whatever says that the file has yet to be taken in.
Result<> takeInFile(CaseArchive &archive, const QString &file, const QString &owner, int resets,
                    Holdings &holdings, const std::function<Result<>()> &forget)
{
    return newEvidenceIn(file, owner, holdings).map([&](const EvidenceBatch &batch) {
        archive.write(
            {.batch = batch,
             .resets = resets,
             .then = [file, forget] { return forget().map([&file] { QFile::remove(file); }); },
             .isSafeToMiss = true});
    });
}

void noteUnreadable(CaseArchive &archive, const QString &file, const bridge::Error &why)
{
    archive.noteLoss(IntakeText::trText("The Evidence in %1 couldn't be taken into the case: %2")
                         .arg(file, why.message().asSentence()));
}

/// Lists what the case has, in any era.
Holdings storedIn(CaseArchive &archive)
{
    Holdings stored;
    const Result<EvidenceDatabase *> database = archive.database();
    if (!database)
        return stored;
    for (const EvidenceDatabase::Era &era :
         (*database)->eras().value_or(QList<EvidenceDatabase::Era>()))
        std::ignore = (*database)->list(
            {era.number}, [&stored](const rea::RecordInfo &record) { stored.add(record); });
    std::ignore = (*database)->revisions().map([&stored](const auto &revisions) {
        for (const auto &[revision, era] : revisions)
            stored.revisions.insert(revision.digest);
    });
    return stored;
}

void takeInLeftExports(CaseArchive &archive, int resets)
{
    const QStringList files = evidence_files::tidyUp(archive.folders().evidence);
    if (files.isEmpty())
        return;
    // An export may be older than a reset, and must not bring back what that has set aside.
    Holdings stored = storedIn(archive);
    // A sandbox can put any number of files here, so only the first few are named.
    int unreadable = 0;
    for (const QString &file : files) {
        const Result<> taken =
            takeInExport(archive, file, QFileInfo(file).fileName(), resets, stored);
        const QString kept = taken ? QString() : evidence_files::keep(file);
        if (!taken && ++unreadable <= 3)
            noteUnreadable(archive, kept, taken.error());
    }
}

} // namespace

Result<> takeInExport(CaseArchive &archive, const QString &file, const QString &owner, int resets,
                      Holdings &holdings)
{
    return takeInFile(archive, file, owner, resets, holdings, [] { return Result<>(); });
}

void takeInLeftFiles(CaseArchive &archive, int resets)
{
    const rea::CaseFolders &folders = archive.folders();
    const CaseState state = CaseState::load(folders).value_or(CaseState());
    for (const QString &name : state.oldFiles) {
        const QString file = QDir(folders.evidence).filePath(name);
        const auto forget = [folders, name] {
            return CaseState::change(folders,
                                     [&name](CaseState &now) { now.oldFiles.removeAll(name); });
        };
        Holdings none;
        if (const Result<> taken = takeInFile(archive, file, name, resets, none, forget); !taken) {
            noteUnreadable(archive, file, taken.error());
            archive.write({.then = forget, .isSafeToMiss = true});
        }
    }
    for (const QString &problem : state.oldProblems)
        archive.noteLoss(IntakeText::trText("The latest Evidence wasn't saved: %1")
                             .arg(bridge::Text(problem).asSentence()));
    if (!state.oldProblems.isEmpty())
        archive.write({.then =
                           [folders] {
                               return CaseState::change(
                                   folders, [](CaseState &now) { now.oldProblems.clear(); });
                           },
                       .isSafeToMiss = true});

    takeInLeftExports(archive, resets);
}

} // namespace app
