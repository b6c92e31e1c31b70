#pragma once

#include "app/cases/evidence/evidence_database.h"
#include "app/cases/evidence/holdings.h"
#include "app/rea/evidence/evidence_use.h"

/// Chooses Evidence from a case, and divides it into bundles that REA accepts. All of this blocks.
namespace app {

/// Evidence that must be in one bundle. That is a single record, or the histories of some related
/// unknowns with the records that they name.
struct Parcel
{
    QList<rea::RecordInfo> records;
    QList<rea::Revision> revisions;
};

/// The parcels of one bundle.
using Piece = QList<Parcel>;

struct SupplyPlan
{
    QList<Piece> pieces;
    qint64 leftOut = 0; ///< So many records are more than the request can take.
};

/// Chooses what a REA lacks for a request. `sample` is the SHA-256 of its target.
bridge::Result<SupplyPlan> planSupply(EvidenceDatabase &database, const rea::EvidenceUse &use,
                                      const Holdings &holdings, const QByteArray &sample);

/// Divides all the Evidence of an era.
bridge::Result<QList<Piece>> piecesOfEra(EvidenceDatabase &database, qint64 era);

/// Returns what is in a piece, with nothing in it twice.
Parcel contentsOf(const Piece &piece);

bridge::Result<QList<rea::Record>> readRecords(EvidenceDatabase &database,
                                               const QList<rea::RecordInfo> &records);
bridge::Result<QByteArray> bundleOf(EvidenceDatabase &database, const Parcel &contents);

} // namespace app
