#include "app/cases/evidence/evidence_export.h"

#include "app/cases/evidence/parcels.h"
#include "app/platform/files.h"
#include "app/platform/staged_file.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {

struct EvidenceExportText
{
    DECLARE_TR_TEXT(app::EvidenceExportText)
};

namespace {

/// Bundles that are written, but don't have their names yet.
struct StagedBundles
{
    rea::SavedEvidence saved;
    QList<std::shared_ptr<StagedFile>> files;
};

QString nameOfPart(const QString &file, qsizetype number)
{
    const QString stem = file.endsWith(u".json") ? file.chopped(5) : file;
    return number == 1 ? file : u"%1.part-%2.json"_s.arg(stem, QString::number(number));
}

auto noEvidenceToExport()
{
    return failure(ErrorCode::NotFound,
                   EvidenceExportText::trText("The case has no such Evidence."));
}

Result<StagedBundles> stagePieces(EvidenceDatabase &database, const QList<Piece> &pieces,
                                  const QString &file)
{
    if (pieces.isEmpty())
        return noEvidenceToExport();
    StagedBundles staged{{.file = file, .files = {}}};
    QSet<QByteArray> records;
    for (const Piece &piece : pieces) {
        const QString name = nameOfPart(file, staged.files.size() + 1);
        // The user has agreed to replace the first file, if there is one, and so its parts too.
        if (QFileInfo::exists(name) && !QFileInfo::exists(file))
            return failure(ErrorCode::InvalidArgument,
                           EvidenceExportText::trText("%1 exists. Name another file.").arg(name));
        const Parcel contents = contentsOf(piece);
        const Result<> written =
            StagedFile::beside(name).and_then([&](const std::shared_ptr<StagedFile> &part) {
                staged.files.append(part);
                return bundleOf(database, contents).and_then([&](const QByteArray &bundle) {
                    staged.saved.bytes += bundle.size();
                    return writePrivateFile(part->path(), bundle);
                });
            });
        if (!written)
            return failure(written.error());
        staged.saved.files.append(name);
        for (const rea::RecordInfo &record : contents.records)
            records.insert(record.id);
    }
    staged.saved.records = records.size();
    return staged;
}

/// It reads through a connection of its own, so that it holds up no new record.
Result<StagedBundles> stageEra(const QString &store, std::optional<qint64> era, const QString &file)
{
    if (!QFileInfo::exists(store))
        return noEvidenceToExport();
    return EvidenceDatabase::open(store).and_then(
        [&](const std::unique_ptr<EvidenceDatabase> &database) {
            return database->currentEra()
                .and_then(
                    [&](qint64 current) { return piecesOfEra(*database, era.value_or(current)); })
                .and_then([&](const QList<Piece> &pieces) {
                    return stagePieces(*database, pieces, file);
                });
        });
}

Result<rea::SavedEvidence> publishBundles(const StagedBundles &staged)
{
    const bool isReplacing = QFileInfo::exists(staged.saved.file);
    for (const std::shared_ptr<StagedFile> &part : staged.files) {
        if (const Result<qint64> published = part->publish(); !published)
            return failure(published.error());
    }
    // The further parts of the replaced file would pass for this one's.
    qsizetype part = staged.files.size() + 1;
    while (isReplacing && QFile::remove(nameOfPart(staged.saved.file, part)))
        ++part;
    return staged.saved;
}

/// What is stored is worth saving even if the latest Evidence isn't, but that is no success.
Result<rea::SavedEvidence> unlessIncomplete(const Result<rea::SavedEvidence> &saved,
                                            const Result<> &stored)
{
    if (stored)
        return saved;
    if (!saved)
        return failure(stored.error());
    return failure(
        stored.error().code(),
        EvidenceExportText::trText("%1 has been written, but lacks the case's latest Evidence. %2")
            .arg(saved->file, stored.error().message().asSentence()));
}

} // namespace

Task<rea::SavedEvidence> exportCaseEvidence(CaseArchive &archive, std::optional<qint64> era,
                                            const QString &file, QObject *context)
{
    return futureOf<Result<rea::SavedEvidence>>([&](const auto &done) {
        // The files get their names in a step of its own, which a cancelled export never reaches.
        const auto publish = [context, done](const Result<StagedBundles> &staged,
                                             const Result<> &stored) {
            bridge::offThread(
                context, [=] { return unlessIncomplete(staged.and_then(publishBundles), stored); },
                done);
        };
        archive.settle(context).then([=, store = archive.folders().store](const Result<> &stored) {
            bridge::offThread(
                context, [=] { return stageEra(store, era, file); },
                [=](const Result<StagedBundles> &staged) { publish(staged, stored); });
        });
    });
}

} // namespace app
