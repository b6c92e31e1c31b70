#include "app/cases/evidence/parcels.h"

#include "app/rea/evidence/bundle.h"

using bridge::failure;
using bridge::Result;

namespace app {
namespace {

/// The stored revisions that REA would accept, with the latest of each unknown.
struct Histories
{
    struct Entry
    {
        rea::Revision revision;
        bool isOfEra = false;
        QList<rea::RecordInfo> records;
    };

    QHash<QByteArray, Entry> byDigest;
    QMap<QByteArray, QByteArray> latest;           ///< The digests, by the ids of the unknowns.
    QMultiHash<QByteArray, QByteArray> neighbours; ///< The unknowns that must go with each one.

    /// If two REAs have revised one unknown, the longer history counts, and else the first stored.
    void add(const Entry &entry)
    {
        const auto rank = [](const Entry &each) {
            return std::pair(each.isOfEra, each.revision.number);
        };
        QByteArray &digest = latest[entry.revision.unknownId];
        if (digest.isEmpty() || rank(entry) > rank(byDigest[digest]))
            digest = entry.revision.digest;
        byDigest.insert(entry.revision.digest, entry);
        for (const QByteArray &other : entry.revision.related) {
            neighbours.insert(entry.revision.unknownId, other);
            if (entry.isOfEra)
                neighbours.insert(other, entry.revision.unknownId);
        }
    }

    Parcel historyOf(const QByteArray &unknownId) const
    {
        Parcel history;
        for (auto entry = byDigest.find(latest.value(unknownId)); entry != byDigest.end();
             entry = byDigest.find(entry->revision.previousDigest)) {
            history.revisions.append(entry->revision);
            history.records += entry->records;
        }
        return history;
    }
};

/// A crash can come between the storing of a revision and that of a record which it names. Such a
/// revision is passed over.
Result<Histories> readHistories(EvidenceDatabase &database, qint64 era)
{
    auto stored = database.revisions();
    if (!stored)
        return failure(stored.error());
    std::stable_sort(stored->begin(), stored->end(),
                     [](const auto &a, const auto &b) { return a.first.number < b.first.number; });
    Histories histories;
    for (const auto &[revision, itsEra] : std::as_const(*stored)) {
        Histories::Entry entry{revision, itsEra == era};
        for (const QByteArray &id : revision.records) {
            const auto found = database.find(id);
            if (!found)
                return failure(found.error());
            if (const auto &record = *found)
                entry.records.append(record->first);
        }
        const bool followsOn = revision.number == 1
                                   ? revision.previousDigest.isEmpty()
                                   : histories.byDigest.contains(revision.previousDigest);
        if (followsOn && entry.records.size() == revision.records.size()
            && !histories.byDigest.contains(revision.digest))
            histories.add(entry);
    }
    return histories;
}

/// Returns the history of an unknown, with those of the unknowns that it leads to. Those in `seen`
/// are passed over, and the others are added to it.
Parcel groupAround(const QByteArray &unknownId, const Histories &histories, QSet<QByteArray> &seen)
{
    Piece group;
    for (QByteArrayList open{unknownId}; !open.isEmpty();) {
        const QByteArray id = open.takeLast();
        if (seen.contains(id))
            continue;
        seen.insert(id);
        group.append(histories.historyOf(id));
        open += histories.neighbours.values(id);
    }
    return contentsOf(group);
}

/// Makes one parcel of each group of related unknowns that has one of this era.
QList<Parcel> parcelsOfUnknowns(const Histories &histories)
{
    QList<Parcel> parcels;
    QSet<QByteArray> seen;
    for (const auto &[id, digest] : histories.latest.asKeyValueRange()) {
        if (!seen.contains(id) && histories.byDigest[digest].isOfEra)
            parcels.append(groupAround(id, histories, seen));
    }
    return parcels;
}

/// Makes a bundle of each history that has lost to another of the same unknown. REA takes no bundle
/// with both.
QList<Piece> piecesOfForks(const Histories &histories)
{
    QSet<QByteArray> continued(histories.latest.begin(), histories.latest.end());
    for (const Histories::Entry &entry : histories.byDigest)
        continued.insert(entry.revision.previousDigest);
    QList<Piece> pieces;
    for (const Histories::Entry &entry : histories.byDigest) {
        if (!entry.isOfEra || continued.contains(entry.revision.digest))
            continue;
        Histories other = histories;
        other.latest[entry.revision.unknownId] = entry.revision.digest;
        QSet<QByteArray> seen;
        pieces.append(Piece{groupAround(entry.revision.unknownId, other, seen)});
    }
    return pieces;
}

/// Fills bundles in the order of the parcels. A parcel that is too large gets one to itself.
QList<Piece> packParcels(const QList<Parcel> &parcels)
{
    struct Open
    {
        qsizetype index = -1;
        qint64 bytes = 0;
        qint64 nodes = 0;
    };
    QList<Piece> pieces;
    QMap<rea::EvidenceFormat, Open> filling;
    for (const Parcel &parcel : parcels) {
        qint64 bytes = 0;
        qint64 nodes = 0;
        for (const rea::RecordInfo &record : parcel.records) {
            bytes += record.bytes;
            nodes += record.nodes;
        }
        for (const rea::Revision &revision : parcel.revisions) {
            bytes += revision.text.size();
            nodes += rea::mostNodesIn(revision.text);
        }
        Open &open = filling[parcel.records.value(0).format];
        if (open.index < 0 || !rea::fitsOneBundle(open.bytes + bytes, open.nodes + nodes)) {
            open = {pieces.size()};
            pieces.emplace_back();
        }
        pieces[open.index].append(parcel);
        open.bytes += bytes;
        open.nodes += nodes;
    }
    return pieces;
}

/// Gathers what one REA lacks.
class SupplyPlanner
{
public:
    SupplyPlanner(EvidenceDatabase &database, qint64 era, const Holdings &holdings)
        : m_database(database)
        , m_era(era)
        , m_holdings(holdings)
    {
    }

    /// A record that a reset has set aside is given only if a later one links to it.
    Result<> addNamed(QByteArrayList ids)
    {
        const qsizetype named = ids.size();
        QSet<QByteArray> seen;
        for (qsizetype index = 0; index < ids.size(); ++index) {
            if (seen.contains(ids[index]))
                continue;
            const auto found = m_database.find(ids[index]);
            if (!found)
                return failure(found.error());
            const auto &stored = *found;
            if (!stored || (index < named && stored->second != m_era))
                continue;
            seen.insert(ids[index]);
            ids += stored->first.links;
            if (lacks(stored->first))
                add({{stored->first}});
        }
        return {};
    }

    Result<> addUnknowns()
    {
        const auto isWanted = [this](const rea::Revision &revision) {
            return !m_holdings.revisions.contains(revision.digest)
                   && !m_holdings.refused.contains(revision.digest);
        };
        return readHistories(m_database, m_era).map([&](const Histories &histories) {
            for (const Parcel &parcel : parcelsOfUnknowns(histories)) {
                if (std::any_of(parcel.revisions.begin(), parcel.revisions.end(), isWanted))
                    add(parcel);
            }
        });
    }

    Result<> addEverything(const rea::EvidenceUse::Everything &wanted, const QByteArray &sample)
    {
        return m_database.list(
            {m_era, wanted.sample, wanted.operation, sample}, [&](const rea::RecordInfo &record) {
                if (!lacks(record) || m_holdings.refused.contains(record.id))
                    return;
                if (m_holdings.bytes + m_added.bytes + record.bytes <= wanted.mostBytes
                    && m_holdings.records.size() + m_added.records.size() < wanted.mostRecords)
                    add({{record}});
                else
                    ++m_leftOut;
            });
    }

    SupplyPlan plan() const { return {packParcels(m_parcels), m_leftOut}; }

private:
    bool lacks(const rea::RecordInfo &record) const
    {
        return !m_holdings.records.contains(record.id) && !m_added.records.contains(record.id);
    }

    void add(const Parcel &parcel)
    {
        m_parcels.append(parcel);
        for (const rea::RecordInfo &record : parcel.records) {
            if (lacks(record))
                m_added.add(record);
        }
    }

    EvidenceDatabase &m_database;
    const qint64 m_era;
    const Holdings &m_holdings;
    Holdings m_added;
    QList<Parcel> m_parcels;
    qint64 m_leftOut = 0;
};

} // namespace

Result<SupplyPlan> planSupply(EvidenceDatabase &database, const rea::EvidenceUse &use,
                              const Holdings &holdings, const QByteArray &sample)
{
    return database.currentEra().and_then([&](qint64 era) {
        SupplyPlanner planner(database, era, holdings);
        Result<> done = planner.addNamed(use.named);
        if (done && use.unknowns != rea::EvidenceUse::Unknowns::Untouched)
            done = planner.addUnknowns();
        if (done && use.everything)
            done = planner.addEverything(*use.everything, sample);
        return done.map([&planner] { return planner.plan(); });
    });
}

Result<QList<Piece>> piecesOfEra(EvidenceDatabase &database, qint64 era)
{
    return readHistories(database, era).and_then([&](const Histories &histories) {
        QList<Parcel> parcels = parcelsOfUnknowns(histories);
        Holdings chosen;
        for (const rea::RecordInfo &record : contentsOf(parcels).records)
            chosen.add(record);
        return database
            .list({era},
                  [&](const rea::RecordInfo &record) {
                      if (!chosen.records.contains(record.id))
                          parcels.append({{record}});
                  })
            .map([&] { return packParcels(parcels) + piecesOfForks(histories); });
    });
}

Parcel contentsOf(const Piece &piece)
{
    Parcel contents;
    QSet<QByteArray> seen;
    for (const Parcel &parcel : piece) {
        contents.revisions += parcel.revisions;
        for (const rea::RecordInfo &record : parcel.records) {
            if (!seen.contains(record.id))
                contents.records.append(record);
            seen.insert(record.id);
        }
    }
    return contents;
}

Result<QList<rea::Record>> readRecords(EvidenceDatabase &database,
                                       const QList<rea::RecordInfo> &records)
{
    QList<rea::Record> whole;
    for (const rea::RecordInfo &info : records) {
        const Result<rea::Record> record = database.read(info);
        if (!record)
            return failure(record.error());
        whole.append(*record);
    }
    return whole;
}

Result<QByteArray> bundleOf(EvidenceDatabase &database, const Parcel &contents)
{
    return readRecords(database, contents.records)
        .map([&contents](const QList<rea::Record> &records) {
            return rea::makeBundle(contents.records.value(0).format, records, contents.revisions);
        });
}

} // namespace app
