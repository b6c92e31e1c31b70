#include "app/cases/results/evidence_index.h"

#include "app/cases/evidence/case_archive.h"
#include "app/journal/journal_writer.h"

#include <QFile>
#include <deque>

using namespace std::chrono_literals;
using bridge::Result;

namespace app {
namespace {

using Numbered = EvidenceDatabase::Numbered;

constexpr int mostInOneStep = 200;

/// An imported record says nothing about a call that was made here, nor the other way round.
bool fits(const JournalEntry &row, const rea::RecordInfo &record)
{
    return row.isImported() == record.isImported;
}

/// The rows that one step has changed. They are stored in one transaction.
class IndexBatch
{
public:
    IndexBatch(JournalDatabase &journal, EvidenceDatabase &evidence, bool keepsResults)
        : m_journal(journal)
        , m_evidence(evidence)
        , m_keepsResults(keepsResults)
    {
    }

    bool isFull() const { return bridge::Clock::now() >= m_end; }

    void addMissing(JournalEntry row)
    {
        row.record = JournalEntry::Record::Missing;
        m_rows.emplace_back(std::move(row), std::nullopt);
    }

    Result<> add(JournalEntry row, const rea::RecordInfo &record)
    {
        row.record = JournalEntry::Record::Applied;
        row.setSubject(QString::fromUtf8(record.path), QString::fromUtf8(record.sample));
        const QByteArray text =
            m_keepsResults ? m_evidence.read(record).value_or(rea::Record()).text : QByteArray();
        return result_tables::text(m_journal.file(), slotOf(row.id, result_tables::Part::Reply))
            .map([&](const QByteArray &reply) {
                m_rows.emplace_back(row, text.isEmpty() ? std::nullopt
                                                        : StoredResult::ofRecord(text, reply));
            });
    }

    /// `then` runs in the same transaction.
    Result<> store(const std::function<Result<>()> &then = [] { return Result<>(); })
    {
        QList<JournalEntry *> rows;
        for (auto &[row, added] : m_rows)
            rows.append(&row);
        return m_journal.store(rows, [&] {
            QList<result_tables::Attachment> attachments;
            for (const auto &[row, added] : m_rows) {
                if (added)
                    attachments.append({slotOf(row.id, result_tables::Part::Evidence), *added});
            }
            return then().and_then(
                [&] { return result_tables::attach(m_journal.file(), attachments); });
        });
    }

private:
    JournalDatabase &m_journal;
    EvidenceDatabase &m_evidence;
    const bool m_keepsResults;
    const bridge::Clock::time_point m_end = bridge::Clock::now() + 200ms;
    std::deque<std::pair<JournalEntry, std::optional<StoredResult>>> m_rows;
};

/// Either a row or its record may be stored first. So it looks for each new row's record, and for
/// each new record's rows. Like any chore, it gives whether any work is left.
class EvidenceIndexer
{
public:
    EvidenceIndexer(QString caseName, QString evidenceFile, bool keepsResults)
        : m_caseName(std::move(caseName))
        , m_evidenceFile(std::move(evidenceFile))
        , m_keepsResults(keepsResults)
    {
    }

    /// Only the journal's own errors are given. The case's archive reports those of its file.
    Result<bool> operator()(JournalDatabase &journal)
    {
        const auto evidence = QFile::exists(m_evidenceFile)
                                  ? EvidenceDatabase::open(m_evidenceFile).value_or(nullptr)
                                  : nullptr;
        if (!evidence)
            return false;
        return takeNewRows(journal, *evidence).and_then([&](bool hasMore) {
            return hasMore ? true
                           : journal.evidenceMark(m_caseName).and_then([&](const auto &mark) {
                                 return takeRecordsAfter(mark, journal, *evidence);
                             });
        });
    }

private:
    Result<bool> takeNewRows(JournalDatabase &journal, EvidenceDatabase &evidence) const
    {
        const Result<QList<JournalEntry>> rows =
            journal.rowsWithRecordDue(m_caseName, mostInOneStep);
        if (!rows || rows->isEmpty())
            return rows.map([](const auto &) { return false; });
        IndexBatch batch(journal, evidence, m_keepsResults);
        bool hasMore = rows->size() == mostInOneStep;
        for (const JournalEntry &row : *rows) {
            const auto found = evidence.find(row.evidenceId.toUtf8());
            if (!found)
                return false;
            if (const auto &record = *found; !record || !fits(row, record->first))
                batch.addMissing(row);
            else if (const Result<> added = batch.add(row, record->first); !added)
                return bridge::failure(added.error());
            if (batch.isFull()) {
                hasMore = true;
                break;
            }
        }
        return batch.store().map([hasMore] { return hasMore; });
    }

    Result<bool> takeRecordsAfter(JournalDatabase::EvidenceMark mark, JournalDatabase &journal,
                                  EvidenceDatabase &evidence)
    {
        const auto listFrom = [&evidence](qint64 number) {
            return evidence.listFrom(number, mostInOneStep).value_or(QList<Numbered>());
        };
        QList<Numbered> records = listFrom(mark.number);
        // If the mark's record isn't where it was, the case has begun a new file.
        const bool isSameFile = !records.isEmpty() && records.first().info.id == mark.id.toUtf8();
        if (!isSameFile && mark.number > 0)
            records = listFrom(0);
        const bool areThereOthers = records.size() == mostInOneStep;
        records.remove(0, isSameFile ? 1 : 0);

        IndexBatch batch(journal, evidence, m_keepsResults);
        qsizetype count = 0;
        for (; count < records.size() && (count == 0 || !batch.isFull()); ++count) {
            const Numbered &record = records[count];
            Result<bool> isTaken = takeRecord(record, journal, batch);
            if (!isTaken)
                return isTaken;
            if (!*isTaken) {
                m_lastSeenEarlier = std::max(record.number, evidence.lastNumber().value_or(0));
                break;
            }
            mark = {record.number, QString::fromUtf8(record.info.id)};
        }
        const Result<> stored =
            count == 0 ? Result<>()
                       : batch.store([&] { return journal.setEvidenceMark(m_caseName, mark); });
        return stored.map([&] { return areThereOthers || count < records.size(); });
    }

    /// Gives false if the record has to wait for the next step.
    Result<bool> takeRecord(const Numbered &record, JournalDatabase &journal,
                            IndexBatch &batch) const
    {
        const QString id = QString::fromUtf8(record.info.id);
        Result<QList<JournalEntry>> rows = journal.rowsWithEvidence(m_caseName, id, mostInOneStep);
        if (!rows)
            return bridge::failure(rows.error());
        rows->removeIf([&record](const JournalEntry &row) { return !fits(row, record.info); });
        if (rows->isEmpty() && m_keepsResults && !record.info.isImported) {
            // The end of the call that has made it may be waiting for the journal's thread.
            if (record.number > m_lastSeenEarlier)
                return false;
            rows->append({.time = QDateTime::currentDateTimeUtc(),
                          .kind = JournalEntry::evidenceKind,
                          .caseName = m_caseName,
                          .tool = QString::fromUtf8(record.info.operation),
                          .evidenceId = id});
        }
        Result<> added;
        for (const JournalEntry &row : std::as_const(*rows)) {
            if (added && row.record != JournalEntry::Record::Applied)
                added = batch.add(row, record.info);
        }
        return added.map([] { return true; });
    }

    QString m_caseName;
    QString m_evidenceFile;
    bool m_keepsResults;
    qint64 m_lastSeenEarlier = 0; ///< The number of the last record that an earlier step has seen.
};

} // namespace

Chore evidenceIndexing(const QString &caseName, const QString &evidenceFile, bool keepsResults)
{
    return EvidenceIndexer(caseName, evidenceFile, keepsResults);
}

QFuture<bool> awaitIndexing(const QString &caseName, CaseArchive &archive, bool keepsResults,
                            JournalWriter &journal, QObject *context)
{
    // An archive's first job also takes in the Evidence that an earlier format kept in files.
    return archive.flush(context)
        .then([=, &archive, &journal](const Result<> &) {
            journal.addChore(caseName,
                             evidenceIndexing(caseName, archive.folders().store, keepsResults));
            return journal.finishChores(context);
        })
        .unwrap();
}

} // namespace app
