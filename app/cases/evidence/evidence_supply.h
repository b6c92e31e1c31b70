#pragma once

#include "app/cases/evidence/case_archive.h"
#include "app/cases/evidence/parcels.h"
#include "app/rea/tools/rea_tools.h"

namespace app {

class ForeignFile;

/// Gives one REA the Evidence that one request needs, a bundle at a time. If REA refuses a bundle,
/// it is offered its own export of those records, and then ever smaller bundles, so that one bad
/// record costs no others. It lives on the bridge's thread.
class EvidenceSupply : public QObject
{
    Q_OBJECT

public:
    struct Outcome
    {
        qint64 given = 0;   ///< So many records has REA imported.
        qint64 leftOut = 0; ///< So many are more than the request can take.
        Piece refused;
        bridge::Text whyRefused;
        bridge::Text failure;   ///< Why the rest couldn't be offered at all.
        bool isReaFull = false; ///< What REA held before has left no room.
    };

    /// `sample` is the SHA-256 of REA's target, and the imports obey the rules of `sessionId`.
    EvidenceSupply(CaseArchive &archive, ReaTools &tools, std::shared_ptr<Holdings> holdings,
                   rea::EvidenceUse use, QByteArray sample, QString sessionId, QObject *parent);

    void start();

signals:
    /// Emitted before the first import.
    void importing();
    void finished(const app::EvidenceSupply::Outcome &outcome);

private:
    /// A file that REA may import, and what is in it.
    struct Offer
    {
        std::shared_ptr<ForeignFile> file; ///< It is null if there is nothing to offer.
        Parcel contents;
    };
    using MakeOffer = std::function<bridge::Result<Offer>(EvidenceDatabase &)>;

    static bridge::Result<Offer> offerOwnExport(EvidenceDatabase &database, const QString &folder,
                                                const QByteArray &recordId);

    void plan();
    void offerNextPiece();
    void onRefused(const bridge::Error &why);
    void divideOrGiveUp(const bridge::Error &why);
    /// `done` gets false if there was nothing to offer.
    void importOffer(const MakeOffer &makeOffer,
                     const std::function<void(const bridge::Result<bool> &)> &done);
    void finish(const bridge::Text &failure = {});

    CaseArchive &m_archive;
    ReaTools &m_tools;
    const std::shared_ptr<Holdings> m_holdings;
    const rea::EvidenceUse m_use;
    const QByteArray m_sample;
    const QString m_sessionId;
    bool m_heldAny = false; ///< REA had Evidence before this supply.
    QList<Piece> m_pieces;
    int m_refusals = 0;
    QSet<QByteArray> m_soughtInExports; ///< The records for which REA's own export was tried.
    Outcome m_outcome;
};

} // namespace app
