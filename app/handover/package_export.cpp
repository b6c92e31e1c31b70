#include "app/handover/package_export.h"

#include "app/cases/samples/sample_files.h"
#include "app/handover/bag.h"
#include "app/handover/captures.h"
#include "app/handover/report.h"
#include "app/handover/work_folder.h"
#include "app/journal/row_result.h"
#include "app/platform/files.h"
#include "app/platform/os.h"
#include "app/platform/staged_file.h"
#include "bridge/base/folders.h"

#include <QDir>
#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {

struct PackageExportText
{
    DECLARE_TR_TEXT(app::PackageExportText)
};

namespace {

/// A file with one JSON object on each line.
class LineWriter
{
public:
    explicit LineWriter(const QString &path)
        : m_file(path)
    {
        m_isSound = m_file.open(QIODevice::WriteOnly);
    }

    void add(const QByteArray &json)
    {
        m_isSound = m_isSound && m_file.write(json) >= 0 && m_file.putChar('\n');
    }
    /// Fails if anything couldn't be written so far.
    Result<> flush()
    {
        return m_isSound && m_file.flush() ? Result<>()
                                           : cannotWrite(m_file.fileName(), m_file.errorString());
    }

private:
    QFile m_file;
    bool m_isSound = false;
};

QByteArray compact(const QJsonObject &fields)
{
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

/// Takes out of an event what tells of the sender's settings, of another case, or of a wording that
/// the sender has taken back.
QString detailFitToSend(const JournalEntry &row)
{
    static const QRegularExpression otherCase(uR"(\bthe case [\w.-]+)"_s);
    if (row.kind.endsWith(u"_changed") || row.kind.startsWith(u"note_"))
        return {};
    return QString(row.detail).replace(otherCase, u"a case"_s);
}

class PackageWriter
{
public:
    PackageWriter(CaseSource &source, const ExportOptions &options, const QString &data,
                  const Progress &progress)
        : m_source(source)
        , m_concealer(source.concealer())
        , m_options(options)
        , m_data(data)
        , m_progress(progress)
    {
    }

    Result<WrittenPackage> run()
    {
        return (m_options.withCaptures ? Captures() : Captures::in(m_source))
            .and_then([&](const Captures &captures) {
                m_captures = captures;
                return writeCaseReport(m_source, m_data.filePath(package::reportFile), m_progress);
            })
            .and_then([this](const WrittenReport &) { return writeEvidence(); })
            .and_then([this] { return writeJournal(); })
            .and_then([this] { return writeNotesAndEdits(); })
            .and_then([this] { return writeSamples(); })
            .and_then([this] {
                const package::Info info{.name = m_source.name(),
                                         .exportedAt = QDateTime::currentDateTimeUtc(),
                                         .home = QDir::homePath(),
                                         .versions = m_source.versions(),
                                         .leftOut = m_written.leftOut};
                return writePrivateFile(m_data.filePath(package::infoFile),
                                        m_concealer.json(compact(info.toJson())) + '\n');
            })
            .map([this] { return m_written; });
    }

private:
    /// A record and a revision keep their own bytes, because their ids are hashes of those.
    static QByteArray withEra(const char *key, const QByteArray &json, bool isSetAside)
    {
        return R"({"set_aside":)" + QByteArray(isSetAside ? "true" : "false") + R"(,")" + key
               + R"(":)" + json + '}';
    }

    Result<> writeEvidence()
    {
        m_progress.begin(PackageExportText::trText("Copying the Evidence…"));
        LineWriter records(m_data.filePath(package::evidenceFile));
        LineWriter unknowns(m_data.filePath(package::unknownsFile));
        EvidenceDatabase *evidence = m_source.evidence();
        const auto writeAll = [&](qint64 era) {
            return writeRecords(*evidence, era, records)
                .and_then([&] { return evidence->revisions(); })
                .map([&](const auto &revisions) {
                    const QSet<QByteArray> withheld = unknownsToWithhold(revisions);
                    m_written.leftOut.unknowns = withheld.size();
                    for (const auto &[revision, itsEra] : revisions) {
                        if (!withheld.contains(revision.unknownId))
                            unknowns.add(withEra("revision", revision.text, itsEra != era));
                    }
                });
        };
        return (evidence ? evidence->currentEra().and_then(writeAll) : Result<>())
            .and_then([&] { return records.flush(); })
            .and_then([&] { return unknowns.flush(); });
    }

    Result<> writeRecords(EvidenceDatabase &evidence, qint64 era, LineWriter &records)
    {
        const qint64 last = evidence.lastNumber().value_or(0);
        for (qint64 next = 0;;) {
            const Result<QList<EvidenceDatabase::Numbered>> some = evidence.listFrom(next, 200);
            if (!some || some->isEmpty())
                return some.map([](const auto &) {});
            for (const auto &[number, info, itsEra] : *some) {
                next = number + 1;
                const Result<rea::Record> record =
                    m_progress.advance(number, last).and_then([&, &wanted = info] {
                        return evidence.read(wanted);
                    });
                if (!record)
                    return bridge::failure(record.error());
                const bool isCaptured = m_captures.withholds(*record);
                if (isCaptured || m_concealer.json(record->text) != record->text) {
                    m_withheldRecords.insert(info.id);
                    m_written.leftOut.records += isCaptured ? 0 : 1;
                } else {
                    records.add(withEra("record", record->text, itsEra != era));
                    ++m_written.counts.records;
                }
            }
        }
    }

    /// An unknown goes with its whole history or not at all, or an old revision would pass for its
    /// latest. REA also takes none without the unknowns that it names.
    QSet<QByteArray>
    unknownsToWithhold(const QList<EvidenceDatabase::WithEra<rea::Revision>> &revisions) const
    {
        QByteArrayList open;
        QMultiHash<QByteArray, QByteArray> namedBy;
        for (const auto &[revision, era] : revisions) {
            if (m_withheldRecords.intersects({revision.records.begin(), revision.records.end()})
                || m_concealer.json(revision.text) != revision.text)
                open.append(revision.unknownId);
            for (const QByteArray &other : revision.related)
                namedBy.insert(other, revision.unknownId);
        }
        QSet<QByteArray> withheld;
        while (!open.isEmpty()) {
            const QByteArray id = open.takeLast();
            open += withheld.contains(id) ? QByteArrayList() : namedBy.values(id);
            withheld.insert(id);
        }
        return withheld;
    }

    Result<> writeJournal()
    {
        m_progress.begin(PackageExportText::trText("Copying the journal and the results…"));
        LineWriter rows(m_data.filePath(package::journalFile));
        LineWriter results(m_data.filePath(package::resultsFile));
        const auto writeRow = [&](JournalEntry row) {
            if (row.kind == JournalEntry::noteKind)
                return Result<>();
            row.target = storedName(row.target, m_source.folder());
            row.detail = detailFitToSend(row);
            rows.add(compact(package::jsonOf(m_concealer.row(row))));
            return writeResult(row, results).and_then([this] {
                return m_progress.advance(++m_written.counts.rows, m_source.rowCount());
            });
        };
        return m_source.forEachRow(writeRow).and_then([&] { return rows.flush(); }).and_then([&] {
            return results.flush();
        });
    }

    Result<> writeResult(const JournalEntry &row, LineWriter &results)
    {
        const Result<RowResult> found = RowResult::read(m_source.journal(), row.id);
        if (!found)
            return found.error().code() == bridge::ErrorCode::NotFound
                       ? Result<>()
                       : bridge::failure(found.error());
        if (!m_source.isCited(row)
            && (m_captures.withholds(row, found->reply)
                || m_captures.withholds(row, found->evidence))) {
            ++m_written.leftOut.captures;
            return {};
        }
        const auto member = [](const char *key, const QByteArray &json) {
            return json.isEmpty()
                       ? json
                       : R"(,")" + QByteArray(key) + R"(":)" + bridge::JsonText(json).minified();
        };
        const QByteArray reply = m_concealer.json(found->reply);
        const QByteArray evidence = m_concealer.json(found->evidence);
        results.add(R"({"id":)" + QByteArray::number(row.id) + member("reply", reply)
                    + member("evidence", evidence) + '}');
        ++m_written.counts.results;
        m_written.redacted += reply == found->reply && evidence == found->evidence ? 0 : 1;
        return {};
    }

    Result<> writeNotesAndEdits()
    {
        LineWriter notes(m_data.filePath(package::notesFile));
        for (Note note : m_source.notes()) {
            note.target = m_concealer.text(storedName(note.target, m_source.folder()));
            note.author = m_concealer.text(note.author);
            const QString text =
                std::exchange(note.text, m_concealer.text(note.text).left(Notes::longestText));
            m_written.redacted += text == note.text ? 0 : 1;
            notes.add(compact(note.toJson()));
        }
        LineWriter edits(m_data.filePath(package::editsFile));
        for (const Edit &edit : m_source.edits()) {
            const bool isPrivate = concealed(edit.arguments) != edit.arguments;
            ++(isPrivate ? m_written.leftOut.edits : m_written.counts.edits);
            if (!isPrivate)
                edits.add(compact(package::jsonOf(edit)));
        }
        m_written.counts.notes = m_source.notes().size();
        return notes.flush().and_then([&] { return edits.flush(); });
    }

    QJsonObject concealed(const QJsonObject &fields) const
    {
        return QJsonDocument::fromJson(m_concealer.json(compact(fields))).object();
    }

    Result<> writeSamples()
    {
        m_progress.begin(PackageExportText::trText("Copying the samples…"));
        LineWriter list(m_data.filePath(package::samplesFile));
        QMap<QString, QString> missing;
        for (package::Sample each : m_source.samples()) {
            bridge::Sample &sample = each.known.sample;
            if (m_options.withSamples && isOwn(sample)) {
                const Result<bool> isPacked = copySample(sample);
                if (!isPacked)
                    return bridge::failure(isPacked.error());
                if (*isPacked)
                    missing.remove(sample.hash);
                else
                    missing.insert(sample.hash.isEmpty() ? sample.name : sample.hash, sample.name);
            }
            sample.name = m_concealer.text(sample.name);
            sample.arguments = concealed(sample.arguments);
            list.add(compact(each.toJson()));
        }
        m_written.missingSamples = missing.values();
        return list.flush();
    }

    /// A file that a call has only named, such as the shell that it has run, may be anyone's.
    bool isOwn(const bridge::Sample &sample) const
    {
        return !sample.tool.isEmpty() || bridge::isWithin(sample.path, m_source.folder());
    }

    /// Gives whether the package holds the sample now.
    Result<bool> copySample(const bridge::Sample &sample)
    {
        static const QRegularExpression hashShape(uR"(\A[0-9a-f]{64}\z)"_s);
        const QString copy = m_data.filePath(package::samplesFolder + u'/' + sample.hash);
        if (!sample.hash.contains(hashShape))
            return false;
        if (QFile plain; pathExists(copy) || !os::openPlainFile(sample.path, plain))
            return pathExists(copy);
        m_data.mkdir(package::samplesFolder);
        return bag::hashOf(sample.path, m_progress, copy)
            .and_then([&](const QString &hash) -> Result<bool> {
                if (hash != sample.hash)
                    return removeFile(copy).map([] { return false; });
                ++m_written.samples;
                return true;
            });
    }

    CaseSource &m_source;
    const Concealer &m_concealer;
    const ExportOptions &m_options;
    const QDir m_data;
    const Progress &m_progress;
    Captures m_captures;
    QSet<QByteArray> m_withheldRecords;
    WrittenPackage m_written;
};

} // namespace

Result<> checkPackageName(const QString &file)
{
    if (file.endsWith(u".zip", Qt::CaseInsensitive))
        return {};
    return bridge::failure(
        bridge::ErrorCode::InvalidArgument,
        PackageExportText::trText("The name of a package ends in .zip; got %1.").arg(file));
}

Result<WrittenPackage> writePackage(CaseSource &source, const ExportOptions &options,
                                    const Paths &paths, const Progress &progress)
{
    const Result<std::shared_ptr<StagedFile>> zip = StagedFile::beside(options.file);
    const Result<std::unique_ptr<WorkFolder>> work =
        zip.and_then([&paths](const auto &) { return WorkFolder::make(paths); });
    if (!work)
        return bridge::failure(work.error());
    const QString bag = (*work)->contents() + u'/' + source.name();
    const QString data = bag + "/data"_L1;
    QDir().mkpath(data);

    return PackageWriter(source, options, data, progress)
        .run()
        .and_then([&](WrittenPackage written) {
            progress.begin(PackageExportText::trText("Packing…"));
            return bag::seal(bag, progress)
                .and_then([&] {
                    return (*work)
                        ->pack((*zip)->path(), progress)
                        .map_error([&options](const bridge::Error &error) {
                            return error.code() == bridge::ErrorCode::Cancelled
                                       ? error
                                       : cannotWrite(options.file, error.english()).value();
                        });
                })
                .and_then([&] { return progress.advance(); })
                .and_then([&] { return (*zip)->publish(); })
                .map([&](qint64 bytes) {
                    std::tie(written.file, written.bytes) = std::pair(options.file, bytes);
                    return written;
                });
        });
}

} // namespace app
