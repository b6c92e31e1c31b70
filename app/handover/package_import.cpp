#include "app/handover/package_import.h"

#include "app/cases/evidence/evidence_database.h"
#include "app/cases/samples/sample_files.h"
#include "app/handover/line_file.h"
#include "app/journal/journal_database.h"
#include "app/journal/notes.h"
#include "app/journal/result_tables.h"
#include "app/platform/files.h"
#include "app/rea/launch/case_launch.h"
#include "app/rea/tools/call_roles.h"
#include "app/rea/versions.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/base/utf8.h"

#include <QDir>
#include <QJsonArray>

#include <deque>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::JsonText;
using bridge::Result;

namespace app {

namespace {

// No line that an export writes is longer than these.
constexpr qsizetype longestEntry = bridge::limits::MiB;
constexpr qsizetype longestEdit = 2 * bridge::limits::longestReaLine;
constexpr qsizetype longestResult = 2 * bridge::limits::undeliveredOutputBytes;

QJsonObject fieldsOf(const QByteArray &line)
{
    return bridge::decodeJson(line).object();
}

bridge::Failure unfit(const bridge::Text &why)
{
    return failure(ErrorCode::InvalidArgument, why);
}

/// Keeps the plain choices of an open, such as its engine. Others could name a file to write, or
/// options for a program.
QJsonObject harmlessArguments(const QJsonObject &given)
{
    static const QRegularExpression doesMore(u"path|dir|file|root|args|command|approve"_s);
    static const QRegularExpression plain(uR"(\A\w[\w:.-]{0,63}\z)"_s);
    QJsonObject kept;
    for (auto each = given.begin(); each != given.end(); ++each) {
        if (each.key().contains(plain) && !each.key().contains(doesMore)
            && (each->isBool() || each->isDouble() || each->toString().contains(plain)))
            kept.insert(each.key(), *each);
    }
    return kept;
}

/// Rows with their results, which are stored in one short transaction.
class RowBatch
{
public:
    void add(JournalEntry row, const JsonText::Members &results)
    {
        Item &item = m_items.emplace_back(Item{std::exchange(row.id, 0), row});
        for (const auto &[key, part] :
             {std::pair("reply", Part::Reply), std::pair("evidence", Part::Evidence)}) {
            if (results.contains(key)) {
                item.results.append({part, StoredResult::ofResult(results[key])});
                m_bytes += item.results.last().second.bytes();
            }
        }
        m_bytes += 2 * (row.arguments.size() + row.detail.size()) + 4096;
    }
    bool isFull() const { return m_bytes > 2 * bridge::limits::MiB; }

    /// Gives each row that `ids` lists its new id there.
    Result<> store(JournalDatabase &journal, QHash<qint64, qint64> &ids)
    {
        QList<JournalEntry *> rows;
        for (Item &item : m_items)
            rows.append(&item.row);
        const auto attach = [&] {
            QList<result_tables::Attachment> attachments;
            for (const Item &item : m_items) {
                if (ids.contains(item.oldId))
                    ids[item.oldId] = item.row.id;
                for (const auto &[part, result] : item.results)
                    attachments.append({slotOf(item.row.id, part), result});
            }
            return result_tables::attach(journal.file(), attachments);
        };
        return journal.store(rows, attach).map([this] { *this = {}; });
    }

private:
    using Part = result_tables::Part;
    struct Item
    {
        qint64 oldId = 0;
        JournalEntry row;
        QList<std::pair<Part, StoredResult>> results;
    };
    std::deque<Item> m_items;
    qint64 m_bytes = 0;
};

} // namespace

PackageImport::PackageImport(std::unique_ptr<WorkFolder> work, const QString &folder,
                             QString journalFile, Progress progress)
    : m_work(std::move(work))
    , m_journalFile(std::move(journalFile))
    , m_folder(folder)
    , m_progress(std::move(progress))
    , m_samples(folder)
{
}

Result<QString> PackageImport::open(const QString &file)
{
    m_progress.begin(trText("Unpacking…"));
    const QString real = realPath(file);
    if (!QFileInfo(real).isFile())
        return failure(ErrorCode::NotFound, trText("There is no such file."));
    return m_work->unpack(real, m_progress)
        .and_then([&] { return bag::hashOf(real, m_progress); })
        .and_then([&](const QString &hash) {
            m_origin = u"%1, with the SHA-256 %2"_s.arg(QFileInfo(file).fileName(), hash);
            return check();
        });
}

Result<QString> PackageImport::check()
{
    m_progress.begin(trText("Checking the hashes…"));
    return bag::check(m_work->contents(), m_progress)
        .and_then([this](const bag::Checked &bag) -> Result<QString> {
            m_bag = bag;
            const auto info = readTextFile(pathOf(package::infoFile)).value_or(std::nullopt);
            m_info = package::Info::fromJson(
                QJsonDocument::fromJson(info.value_or(QByteArray())).object());
            if (m_info.format > package::formatVersion)
                return failure(ErrorCode::Unsupported,
                               trText("It was written by a later REA Bridge."));
            if (m_info.format < 1)
                return failure(ErrorCode::BadFormat, trText("It holds no case of REA Bridge."));
            return m_info.name;
        });
}

Result<> PackageImport::forEachLine(QLatin1StringView file, qsizetype longest,
                                    const OnLine &onLine) const
{
    LineFile lines(pathOf(file), longest);
    for (;;) {
        const Result<QByteArray> line =
            m_progress.advance(lines.position(), lines.size()).and_then([&lines] {
                return lines.nextObject();
            });
        if (!line || line->isEmpty())
            return line.map([](const QByteArray &) {});
        if (Result<> taken = onLine(*line); !taken)
            return taken.error().code() == ErrorCode::InvalidArgument ? lines.fault(taken.error())
                                                                      : taken;
    }
}

Result<PackageImport::Summary> PackageImport::read(bool withEdits)
{
    // A row gets a new id here, and only those of the cited rows need to be remembered.
    QHash<qint64, qint64> citedIds;
    const auto noteCitations = [&citedIds](const QByteArray &line) {
        for (const QJsonValue id : fieldsOf(line).value(u"cites").toArray())
            citedIds.insert(id.toInteger(), 0);
        return Result<>();
    };
    return fillStore(withEdits)
        .and_then([&] { return forEachLine(package::notesFile, longestEntry, noteCitations); })
        .and_then([this] { return JournalDatabase::open(m_journalFile); })
        .and_then([&](const std::unique_ptr<JournalDatabase> &journal) {
            return readJournal(*journal, citedIds).and_then([&] {
                return readNotes(*journal, citedIds);
            });
        })
        .and_then([this] {
            m_progress.begin(trText("Copying the samples…"));
            return m_samples.writeFiles(m_progress);
        })
        .map([this] {
            return Summary{m_counts, m_info.leftOut, m_samples.placed()};
        });
}

Result<> PackageImport::fillStore(bool withEdits)
{
    const QFileInfo state(m_work->state());
    return EvidenceDatabase::open(rea::CaseFolders(state.path(), state.fileName()).store)
        .and_then([&](const std::unique_ptr<EvidenceDatabase> &store) {
            return store->inTransaction([&] {
                return readSamples(store->file())
                    .and_then([&] { return readEdits(store->file(), withEdits); })
                    .and_then([&] { return readEvidence(*store); });
            });
        });
}

Result<> PackageImport::readSamples(SqliteFile &store)
{
    constexpr qsizetype mostSamples = 50'000;
    m_progress.begin(trText("Looking for the samples…"));
    QList<package::Sample> samples;
    const auto add = [&samples](const QByteArray &line) -> Result<> {
        bridge::Sample &sample =
            samples.emplace_back(package::Sample::fromJson(fieldsOf(line))).known.sample;
        sample.arguments = harmlessArguments(sample.arguments);
        if (samples.size() > mostSamples || sample.hash.size() > 64
            || (!sample.tool.isEmpty() && !rea::opensTarget(sample.tool)))
            return unfit(trText("The line is no sample."));
        return {};
    };
    Result<> done =
        forEachLine(package::samplesFile, bridge::limits::smallMessage, add).and_then([&] {
            return m_samples.plan(samples, m_bag, m_progress);
        });
    for (auto &[known, bytes] : samples) {
        const SamplePlacer::Placed place = m_samples.placeOf(known.sample.name, known.sample.hash);
        if (!done || known.sample.tool.isEmpty() || place.path.isEmpty())
            continue;
        known.sample.name = storedName(place.path, m_folder);
        known.folders = {u"."_s};
        // A chat that opens a sample here must count as the last to have done so.
        known.opened = std::min(known.opened, m_now);
        known.isClosed |= place.state == SamplePlacer::Placed::State::Missing;
        done = sample_tables::put(store, known);
    }
    return done;
}

Result<> PackageImport::readEdits(SqliteFile &store, bool withEdits)
{
    return forEachLine(package::editsFile, longestEdit, [&](const QByteArray &line) -> Result<> {
        const Edit edit = package::editIn(fieldsOf(line));
        if (!rea::isEdit(edit.tool) || edit.sampleHash.isEmpty())
            return unfit(
                trText("A call of \"%1\" is no edit of a sample.").arg(edit.tool.left(100)));
        ++m_counts.edits;
        return withEdits ? sample_tables::put(store, edit) : sample_tables::offer(store, edit);
    });
}

Result<> PackageImport::readEvidence(EvidenceDatabase &store)
{
    constexpr qint64 currentEra = 2;
    m_progress.begin(trText("Reading the Evidence…"));
    const auto add = [&](const QByteArray &line) -> Result<> {
        const JsonText::Members fields = JsonText(line).members();
        EvidenceBatch batch;
        if (std::optional<rea::Record> record = rea::Record::read(fields["record"])) {
            record->info.isImported = true;
            batch.add(*record);
            ++m_counts.records;
        } else if (const std::optional<rea::Revision> revision =
                       rea::Revision::read(fields["revision"])) {
            batch.revisions.append(*revision);
        } else {
            return unfit(trText("The line is no Evidence."));
        }
        return store
            .store(batch, fields["set_aside"].bytes() == "true" ? currentEra - 1 : currentEra)
            .map([](const QByteArrayList &) {});
    };
    return store.beginEra(currentEra)
        .and_then([&] { return forEachLine(package::evidenceFile, longestResult, add); })
        .and_then([&] { return forEachLine(package::unknownsFile, longestEdit, add); });
}

Result<JournalEntry> PackageImport::importedRow(const QByteArray &line) const
{
    static const QRegularExpression word(uR"(\A[a-z_]{1,40}\z)"_s);
    JournalEntry row = package::rowIn(fieldsOf(line));
    if (!row.time.isValid() || !row.kind.contains(word) || row.kind == JournalEntry::noteKind
        || row.kind == JournalEntry::sessionKind)
        return unfit(trText("The line is no row of a journal."));
    row.caseName = m_work->hiddenCaseName();
    row.target = m_samples.placeOf(row.target, row.targetHash).path;
    if (row.outcome == JournalEntry::running)
        row.outcome = JournalEntry::interrupted;
    row.record = JournalEntry::Record::Applied;
    row.importedAt = m_now;
    return row;
}

Result<> PackageImport::readJournal(JournalDatabase &journal, QHash<qint64, qint64> &citedIds)
{
    m_progress.begin(trText("Reading the journal and the results…"));
    LineFile results(pathOf(package::resultsFile), longestResult);
    JsonText::Members result;
    const auto readResult = [&] {
        result.clear();
        return results.nextObject().and_then([&](const QByteArray &line) -> Result<> {
            result = JsonText(line).members();
            return line.isEmpty()
                           || (result.contains("id")
                               && (result.contains("reply") || result.contains("evidence")))
                       ? Result<>()
                       : results.fault(trText("The line is no result."));
        });
    };
    RowBatch batch;
    const auto add = [&](const JournalEntry &row) {
        const bool hasResult = result.value("id").bytes() == QByteArray::number(row.id);
        batch.add(row, hasResult ? result : JsonText::Members());
        ++m_counts.rows;
        m_counts.results += hasResult ? 1 : 0;
        return (hasResult ? readResult() : Result<>()).and_then([&] {
            return batch.isFull() ? batch.store(journal, citedIds) : Result<>();
        });
    };
    return readResult()
        .and_then([&] {
            return forEachLine(package::journalFile, longestEntry, [&](const QByteArray &line) {
                return importedRow(line).and_then(add);
            });
        })
        .and_then([&]() -> Result<> {
            if (!result.isEmpty())
                return results.fault(trText("The result belongs to no row."));
            batch.add({.id = -1,
                       .time = m_now,
                       .kind = JournalEntry::importKind,
                       .caseName = m_work->hiddenCaseName(),
                       .client = Notes::user,
                       .arguments = QString::fromUtf8(
                           QJsonDocument(m_info.toJson()).toJson(QJsonDocument::Compact)),
                       .detail = u"From %1, exported on %2"_s.arg(
                           m_origin, JournalEntry::textOfTime(m_info.exportedAt))},
                      {});
            return batch.store(journal, citedIds);
        });
}

Result<> PackageImport::readNotes(JournalDatabase &journal, const QHash<qint64, qint64> &citedIds)
{
    return forEachLine(package::notesFile, longestEntry, [&](const QByteArray &line) -> Result<> {
        const QJsonObject fields = fieldsOf(line);
        const JournalEntry row = package::rowIn(fields);
        Notes::Draft draft{
            .caseName = m_work->hiddenCaseName(),
            .author = fields[u"author"].toString(),
            .text = fields[u"text"].toString(),
            .usualTarget = {m_samples.placeOf(row.target, row.targetHash).path, row.targetHash},
            .time = row.time,
            .importedAt = m_now};
        for (const QJsonValue id : fields[u"cites"].toArray())
            draft.cites.append(citedIds.value(id.toInteger()));
        if (!row.time.isValid() || draft.cites.contains(0))
            return unfit(trText("The note has no time, or cites a row that the package lacks."));
        ++m_counts.notes;
        return Notes(journal).add(draft).map([](const Note &) {});
    });
}

Result<> PackageImport::publish(const QString &name, const QString &stateFolder,
                                const std::function<Result<>()> &addCase)
{
    const QString hidden = m_work->hiddenCaseName();
    return m_progress.advance()
        .and_then([this] { return JournalDatabase::open(m_journalFile); })
        .and_then([&](const std::unique_ptr<JournalDatabase> &journal) -> Result<> {
            if (pathExists(stateFolder) || !QDir().rename(m_work->state(), stateFolder))
                return failure(ErrorCode::FileAccess, trText("Can't make %1.").arg(stateFolder));
            return journal->renameCase(hidden, name)
                .and_then(addCase)
                .map([this] { m_samples.keepFiles(); })
                .or_else([&](const bridge::Error &) {
                    std::ignore = journal->renameCase(name, hidden);
                    QDir().rename(stateFolder, m_work->state());
                });
        });
}

} // namespace app
