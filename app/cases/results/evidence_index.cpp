#include "app/cases/results/evidence_index.h"

#include "app/cases/evidence/case_archive.h"
#include "app/journal/journal_writer.h"

#include <QFile>
#include <deque>

using namespace std::chrono_literals;
using bridge::Result;

namespace app {
namespace {

using Progress = Chore::Progress;
using Numbered = EvidenceDatabase::Numbered;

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
    Result<Progress> operator()(JournalDatabase &journal)
    {
        const auto evidence = QFile::exists(m_evidenceFile)
                                  ? EvidenceDatabase::open(m_evidenceFile).value_or(nullptr)
                                  : nullptr;
        if (!evidence)
            return Progress::Done;
        Step step{journal, *evidence};
        return journal.evidenceMark(m_caseName)
            .and_then([&](const JournalDatabase::EvidenceMark &mark) {
                return readRecordsAfter(mark, step);
            })
            .and_then([&](Progress progress) {
                return store(step).map([progress] { return progress; });
            });
    }

private:
    /// What one step has read, and will store in one transaction.
    struct Step
    {
        JournalDatabase &journal;
        EvidenceDatabase &evidence;
        std::deque<std::pair<JournalEntry, std::optional<StoredResult>>> rows;
        std::optional<JournalDatabase::EvidenceMark> mark;
    };

    Result<Progress> readRecordsAfter(const JournalDatabase::EvidenceMark &mark, Step &step)
    {
        constexpr int mostInOneStep = 200;
        const auto listFrom = [&step](qint64 number) {
            return step.evidence.listFrom(number, mostInOneStep).value_or(QList<Numbered>());
        };
        QList<Numbered> records = listFrom(mark.number);
        // If the mark's record isn't where it was, the case has begun a new file.
        const bool isSameFile = !records.isEmpty() && records.first().info.id == mark.id.toUtf8();
        if (!isSameFile && mark.number > 0)
            records = listFrom(0);
        const bool hasMore = records.size() == mostInOneStep;
        const bridge::Clock::time_point end = bridge::Clock::now() + 200ms;
        for (const Numbered &record : records.sliced(isSameFile ? 1 : 0)) {
            if (bridge::Clock::now() >= end)
                return Progress::More;
            if (Result<Progress> progress = read(record, step); progress != Progress::Done)
                return progress;
            step.mark = {record.number, QString::fromUtf8(record.info.id)};
        }
        return hasMore ? Progress::More : Progress::Done;
    }

    Result<Progress> read(const Numbered &record, Step &step)
    {
        constexpr int mostRows = 100;
        const rea::RecordInfo &info = record.info;
        Result<QList<JournalEntry>> rows =
            step.journal.rowsWithEvidence(m_caseName, QString::fromUtf8(info.id), mostRows);
        if (!rows)
            return bridge::failure(rows.error());
        if (rows->isEmpty()) {
            if (Result<Progress> progress = awaitRowOf(record, step); progress != Progress::Done)
                return progress;
            if (m_keepsResults)
                rows->append({.time = QDateTime::currentDateTimeUtc(),
                              .kind = JournalEntry::evidenceKind,
                              .caseName = m_caseName,
                              .tool = QString::fromUtf8(info.operation),
                              .evidenceId = QString::fromUtf8(info.id)});
        }
        const QByteArray text =
            m_keepsResults ? step.evidence.read(info).value_or(rea::Record()).text : QByteArray();
        for (JournalEntry &row : *rows) {
            row.setSubject(QString::fromUtf8(info.path), QString::fromUtf8(info.sample));
            const Result<std::optional<StoredResult>> added =
                additionTo(row, text, step.journal.file());
            if (!added)
                return bridge::failure(added.error());
            step.rows.emplace_back(row, *added);
        }
        return Progress::Done;
    }

    /// A record can be stored before the row of the call that made it says so. This gives `Done`
    /// once it is sure that no such row will come.
    Result<Progress> awaitRowOf(const Numbered &record, Step &step)
    {
        // By the next step, each call that has made a record so far has a row, if only a running
        // one.
        if (record.number > m_lastSeenEarlier) {
            m_lastSeenEarlier = std::max(record.number, step.evidence.lastNumber().value_or(0));
            return Progress::More;
        }
        return step.journal.isRunning(m_caseName, QString::fromUtf8(record.info.operation))
            .map([](bool isRunning) { return isRunning ? Progress::Waiting : Progress::Done; });
    }

    static Result<std::optional<StoredResult>>
    additionTo(const JournalEntry &row, const QByteArray &record, SqliteFile &file)
    {
        using result_tables::Part;
        const Result<QByteArray> attached =
            result_tables::text(file, slotOf(row.id, Part::Evidence));
        if (!attached)
            return bridge::failure(attached.error());
        if (record.isEmpty() || !attached->isEmpty())
            return std::nullopt;
        return result_tables::text(file, slotOf(row.id, Part::Reply))
            .map([&record](const QByteArray &reply) {
                return StoredResult::ofRecord(record, reply);
            });
    }

    Result<> store(Step &step) const
    {
        if (!step.mark)
            return {};
        QList<JournalEntry *> rows;
        for (auto &[row, added] : step.rows)
            rows.append(&row);
        return step.journal.store(rows, [&, mark = *step.mark] {
            QList<result_tables::Attachment> attachments;
            for (const auto &[row, added] : step.rows) {
                if (added)
                    attachments.append({slotOf(row.id, result_tables::Part::Evidence), *added});
            }
            return step.journal.setEvidenceMark(m_caseName, mark).and_then([&] {
                return result_tables::attach(step.journal.file(), attachments);
            });
        });
    }

    QString m_caseName;
    QString m_evidenceFile;
    bool m_keepsResults;
    qint64 m_lastSeenEarlier = 0; ///< The number of the last record that an earlier step has seen.
};

} // namespace

Chore evidenceIndexing(const QString &caseName, const QString &evidenceFile, bool keepsResults)
{
    return {EvidenceIndexer(caseName, evidenceFile, keepsResults)};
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
