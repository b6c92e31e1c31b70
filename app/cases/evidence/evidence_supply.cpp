#include "app/cases/evidence/evidence_supply.h"

#include "app/cases/evidence/evidence_files.h"
#include "app/platform/foreign_file.h"
#include "app/rea/evidence/bundle.h"

using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

/// Each import stalls REA for a moment. This many find one bad record among thousands.
constexpr int mostRefusals = 24;

/// Whether the fault is in the bundle, so that another one may work.
bool isFaultOfBundle(const bridge::Error &error)
{
    return error.code() == ErrorCode::ReaRefused || error.code() == ErrorCode::TooLarge
           || error.code() == ErrorCode::BadFormat || error.code() == ErrorCode::EngineFailed;
}

} // namespace

EvidenceSupply::EvidenceSupply(CaseArchive &archive, ReaTools &tools,
                               std::shared_ptr<Holdings> holdings, rea::EvidenceUse use,
                               QByteArray sample, QString sessionId, QObject *parent)
    : QObject(parent)
    , m_archive(archive)
    , m_tools(tools)
    , m_holdings(std::move(holdings))
    , m_use(std::move(use))
    , m_sample(std::move(sample))
    , m_sessionId(std::move(sessionId))
{
}

void EvidenceSupply::start()
{
    // Another REA may have made a record a moment ago, which is still on its way into the case.
    const auto look = [&archive = m_archive, holdings = m_holdings, use = m_use] {
        const bool hasAll = !use.everything && use.unknowns == rea::EvidenceUse::Unknowns::Untouched
                            && holdings->records.contains(QSet(use.named.begin(), use.named.end()));
        return std::pair(!hasAll && archive.expectsEvidence(), !holdings->records.isEmpty());
    };
    m_archive.run(this, look, [this](const std::pair<bool, bool> &seen) {
        m_heldAny = seen.second;
        if (seen.first)
            m_archive.awaitEvidence(this).then([this](bool) { plan(); });
        else
            plan();
    });
}

void EvidenceSupply::plan()
{
    const auto choose = [&archive = m_archive, holdings = m_holdings, use = m_use,
                         sample = m_sample]() -> Result<SupplyPlan> {
        const Result<EvidenceDatabase *> database = archive.database();
        if (database)
            return planSupply(**database, use, *holdings, sample);
        // A full disk needn't stop a call whose records this REA has made itself.
        const bool needsNothing =
            !use.everything && !use.needsTurn() && use.unknowns != rea::EvidenceUse::Unknowns::Read
            && holdings->records.contains(QSet(use.named.begin(), use.named.end()));
        return needsNothing ? Result<SupplyPlan>() : failure(database.error());
    };
    m_archive.run(this, choose, [this](const Result<SupplyPlan> &planned) {
        if (!planned)
            return finish(planned.error());
        m_pieces = planned->pieces;
        m_outcome = {.given = m_outcome.given, .leftOut = planned->leftOut};
        if (!m_pieces.isEmpty())
            emit importing();
        offerNextPiece();
    });
}

void EvidenceSupply::offerNextPiece()
{
    if (m_pieces.isEmpty())
        return finish();
    const auto makeOffer = [piece = m_pieces.first(),
                            folder = m_archive.folders().evidence](EvidenceDatabase &database) {
        const Parcel contents = contentsOf(piece);
        return bundleOf(database, contents)
            .and_then([&folder](const QByteArray &bundle) {
                return evidence_files::offer(folder, bundle);
            })
            .map([&contents](const std::shared_ptr<ForeignFile> &file) {
                return Offer{file, contents};
            });
    };
    importOffer(makeOffer, [this](const Result<bool> &imported) {
        m_outcome.isReaFull =
            !imported && imported.error().code() == ErrorCode::ReaFull && m_heldAny;
        if (!imported)
            return isFaultOfBundle(imported.error()) ? onRefused(imported.error())
                                                     : finish(imported.error());
        m_pieces.removeFirst();
        offerNextPiece();
    });
}

void EvidenceSupply::onRefused(const bridge::Error &why)
{
    const QByteArray recordId = m_pieces.first().last().records.value(0).id;
    if (++m_refusals > mostRefusals || m_soughtInExports.contains(recordId))
        return divideOrGiveUp(why);
    m_soughtInExports.insert(recordId);
    importOffer(
        [folder = m_archive.folders().evidence, recordId](EvidenceDatabase &database) {
            return offerOwnExport(database, folder, recordId);
        },
        [this, why](const Result<bool> &imported) {
            if (imported.value_or(false))
                return plan();
            // An export that REA refuses too would be offered again for each of its records.
            if (!imported) {
                for (const rea::RecordInfo &record : contentsOf(m_pieces.first()).records)
                    m_soughtInExports.insert(record.id);
            }
            divideOrGiveUp(why);
        });
}

Result<EvidenceSupply::Offer> EvidenceSupply::offerOwnExport(EvidenceDatabase &database,
                                                             const QString &folder,
                                                             const QByteArray &recordId)
{
    const auto found = database.exportWith(recordId);
    if (!found)
        return failure(found.error());
    const std::optional<EvidenceBatch::Export> &exported = *found;
    if (!exported)
        return Offer();
    Parcel contents{.revisions = rea::ExportedBundle::read(rea::makeBundle(exported->head, {}))
                                     .value_or(rea::ExportedBundle())
                                     .revisions};
    for (const QByteArray &id : exported->recordIds) {
        if (const auto record = database.find(id).value_or(std::nullopt))
            contents.records.append(record->first);
    }
    return readRecords(database, contents.records)
        .and_then([&](const QList<rea::Record> &records) {
            return evidence_files::offer(folder, rea::makeBundle(exported->head, records));
        })
        .map([&contents](const std::shared_ptr<ForeignFile> &file) {
            return Offer{file, contents};
        });
}

void EvidenceSupply::divideOrGiveUp(const bridge::Error &why)
{
    const Piece piece = m_pieces.takeFirst();
    if (piece.size() > 1 && m_refusals <= mostRefusals) {
        m_pieces.prepend(piece.sliced(piece.size() / 2));
        m_pieces.prepend(piece.first(piece.size() / 2));
    } else {
        m_outcome.refused += piece;
        m_outcome.whyRefused = why;
    }
    offerNextPiece();
}

void EvidenceSupply::importOffer(const MakeOffer &makeOffer,
                                 const std::function<void(const Result<bool> &)> &done)
{
    const auto write = [&archive = m_archive, makeOffer] {
        return archive.database().and_then(
            [&makeOffer](EvidenceDatabase *database) { return makeOffer(*database); });
    };
    m_archive.run(this, write, [this, done](const Result<Offer> &written) {
        if (!written || !written->file)
            return done(written.map([](const Offer &) { return false; }));
        // The archive's thread gets the last copy of the offer, and so removes the file.
        m_tools.importEvidence(m_sessionId, written->file->path())
            .then([this, done,
                   kept = std::make_shared<Offer>(*written)](const Result<QJsonValue> &imported) {
                if (imported)
                    m_outcome.given += (*imported)[u"imported"].toInteger();
                m_archive.post([holdings = m_holdings, offer = std::exchange(*kept, {}),
                                isHeld = imported.has_value()] {
                    if (!isHeld)
                        return;
                    for (const rea::RecordInfo &record : offer.contents.records)
                        holdings->add(record);
                    for (const rea::Revision &revision : offer.contents.revisions)
                        holdings->revisions.insert(revision.digest);
                });
                done(imported.map([](const QJsonValue &) { return true; }));
            });
    });
}

void EvidenceSupply::finish(const bridge::Text &failure)
{
    m_outcome.failure = failure;
    emit finished(m_outcome);
}

} // namespace app
