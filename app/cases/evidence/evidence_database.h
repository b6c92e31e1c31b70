#pragma once

#include "app/journal/sqlite_file.h"
#include "app/rea/evidence/record.h"

#include <QDateTime>

namespace app {

/// Evidence that is ready to be stored. Its records are compressed already.
struct EvidenceBatch
{
    /// What it takes to put one of REA's own exports together again.
    struct Export
    {
        QString owner; ///< A later export of the same owner replaces it.
        QByteArray head;
        QByteArrayList recordIds;
    };

    QList<std::pair<rea::RecordInfo, QByteArray>> records;
    QList<rea::Revision> revisions;
    std::optional<Export> exported;

    void add(const rea::Record &record);
    bool isEmpty() const { return records.isEmpty() && revisions.isEmpty() && !exported; }
    qint64 bytes() const;
};

/// One connection to the file that holds a case's Evidence. `SqliteFile` says who may use it, and
/// what its errors mean.
///
/// Nothing is ever deleted from it. A reset begins a new *era* instead, and each record and
/// revision belongs to the last era in which REA made it.
class EvidenceDatabase
{
    DECLARE_TR_TEXT(app::EvidenceDatabase)
    Q_DISABLE_COPY_MOVE(EvidenceDatabase)

public:
    /// The Evidence of one era.
    struct Era
    {
        qint64 number = 0;
        qint64 records = 0;
        qint64 unknowns = 0;
        qint64 bytes = 0; ///< The size of the records as REA wrote them.
        QDateTime lastSaved;
    };

    /// An empty `sample` or `operation` fits any record.
    struct Filter
    {
        qint64 era = 0;
        QByteArray sample;
        QByteArray operation;
        QByteArray firstSample; ///< Its records come before the others.
    };

    /// Records are numbered from 1, in the order in which they were first stored.
    struct Numbered
    {
        qint64 number = 0;
        rea::RecordInfo info;
        qint64 era = 0;
    };

    template <typename T>
    using WithEra = std::pair<T, qint64>;

    static bridge::Result<std::unique_ptr<EvidenceDatabase>> open(const QString &file);

    bridge::Result<> inTransaction(const std::function<bridge::Result<>()> &work)
    {
        return m_file.inTransaction(work);
    }
    /// The case's samples and edits are in the same file. See `sample_tables`.
    SqliteFile &file() { return m_file; }
    /// Eras are counted from 1.
    bridge::Result<qint64> currentEra();
    bridge::Result<> beginEra(qint64 era);
    /// Returns the ids of the unknowns whose histories this batch has forked.
    bridge::Result<QByteArrayList> store(const EvidenceBatch &batch, qint64 era);

    /// Lists the eras that have Evidence, the latest first.
    bridge::Result<QList<Era>> eras();
    bridge::Result<std::optional<WithEra<rea::RecordInfo>>> find(const QByteArray &id);
    /// Visits the chosen records, the newest first.
    bridge::Result<> list(const Filter &filter,
                          const std::function<void(const rea::RecordInfo &)> &visit);
    /// Lists the records of all eras, from the one with this number on.
    bridge::Result<QList<Numbered>> listFrom(qint64 number, int most);
    bridge::Result<qint64> lastNumber();
    /// Whether the current era has this record, so that any REA of the case can be given it.
    bridge::Result<bool> isCurrent(const QByteArray &id);
    bridge::Result<rea::Record> read(const rea::RecordInfo &info);
    /// Lists the revisions of all eras, in the order in which they were stored.
    bridge::Result<QList<WithEra<rea::Revision>>> revisions();
    /// Returns the current era's latest export that has this record.
    bridge::Result<std::optional<EvidenceBatch::Export>> exportWith(const QByteArray &id);

private:
    explicit EvidenceDatabase(const QString &file);
    bridge::Result<> makeWayFor(const QByteArray &id);

    SqliteFile m_file;
};

} // namespace app
