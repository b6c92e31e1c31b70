#include "app/journal/notes.h"

#include "app/journal/result_tables.h"

#include <QJsonArray>
#include <QSqlQuery>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

Result<> checkWording(const QString &text)
{

    if (text.trimmed().isEmpty() || text.size() > Notes::longestText)
        return failure(ErrorCode::InvalidArgument,
                       Notes::trText("A note needs some text, and has at most %1 characters.")
                           .arg(QString::number(Notes::longestText)));
    return {};
}

/// Returns the row of an event that keeps a note's present wording.
JournalEntry eventAboutNote(const JournalEntry &note, QLatin1StringView event)
{
    return {.time = QDateTime::currentDateTimeUtc(),
            .kind = event,
            .caseName = note.caseName,
            .client = Notes::user,
            .target = note.target,
            .targetHash = note.targetHash,
            .detail = u"Note %1, by %2, said: %3"_s.arg(QString::number(note.id), note.client,
                                                        note.detail)};
}

} // namespace

QJsonObject Note::toJson() const
{
    QJsonArray cited;
    for (const qint64 row : cites)
        cited.append(row);
    return {{u"id"_s, id},
            {u"case"_s, caseName},
            {u"time"_s, JournalEntry::textOfTime(time)},
            {u"author"_s, author},
            {u"text"_s, text},
            {u"target"_s, JournalEntry::textOrNull(target)},
            {u"target_sha256"_s, JournalEntry::textOrNull(targetHash)},
            {u"cites"_s, cited},
            {u"imported"_s, isImported}};
}

Result<QList<JournalEntry>> Notes::citedRows(const Draft &draft)
{
    constexpr qsizetype mostCited = 100;
    if (draft.cites.size() > mostCited)
        return failure(
            ErrorCode::InvalidArgument,
            trText("A note can cite at most %1 results.").arg(QString::number(mostCited)));
    QList<JournalEntry> rows;
    for (const qint64 id : draft.cites) {
        const Result<std::optional<JournalEntry>> found = m_journal.find(id);
        if (!found)
            return failure(found.error());
        // The error is the same for another case's row, so that it tells an agent nothing.
        const JournalEntry row = found->value_or(JournalEntry());
        if (row.caseName != draft.caseName
            || (!row.isCall() && row.kind != JournalEntry::evidenceKind))
            return failure(ErrorCode::InvalidArgument,
                           trText("The case %1 has no result %2 to cite.")
                               .arg(draft.caseName, QString::number(id)));
        rows.append(row);
    }
    return rows;
}

Result<> Notes::setNamedSample(JournalEntry &row, const QString &sample)
{
    constexpr qsizetype wholeHash = 64;
    const JournalFilter filter{
        .kinds = JournalFilter::Kinds::CallsAndEvents, .caseName = row.caseName, .sample = sample};
    return m_journal.samples(filter).and_then(
        [&](const QList<JournalDatabase::Sample> &fitting) -> Result<> {
            if (fitting.size() != 1 && sample.size() != wholeHash)
                return failure(
                    ErrorCode::InvalidArgument,
                    trText("The case %1 hasn't exactly one sample whose SHA-256 starts with %2.")
                        .arg(row.caseName, sample));
            row.target = fitting.value(0).path;
            row.targetHash = fitting.isEmpty() ? sample : fitting.first().hash;
            return {};
        });
}

Result<> Notes::attachWording(const JournalEntry &row)
{
    return result_tables::attach(m_journal.file(), {{slotOf(row.id, result_tables::Part::Reply),
                                                     StoredResult::ofNote(row.detail)}});
}

Result<Note> Notes::add(const Draft &draft)
{
    const Result<QList<JournalEntry>> cited =
        checkWording(draft.text).and_then([&] { return citedRows(draft); });
    if (!cited)
        return failure(cited.error());
    JournalEntry row{.time = draft.time,
                     .kind = JournalEntry::noteKind,
                     .caseName = draft.caseName,
                     .session = draft.session,
                     .client = draft.author,
                     .detail = draft.text,
                     .importedAt = draft.importedAt};
    const auto isOnFirstSample = [&cited](const JournalEntry &each) {
        const JournalEntry &first = cited->first();
        return each.targetHash == first.targetHash
               && (!first.targetHash.isEmpty() || each.target == first.target);
    };
    if (cited->isEmpty() || row.isImported())
        std::tie(row.target, row.targetHash) =
            std::pair(draft.usualTarget.path, draft.usualTarget.hash);
    else if (std::all_of(cited->begin(), cited->end(), isOnFirstSample))
        std::tie(row.target, row.targetHash) =
            std::pair(cited->first().target, cited->first().targetHash);

    const auto addCitations = [&] {
        // A row may have been pruned since it was looked at.
        Result<> done = citedRows(draft).and_then([&](const auto &) { return attachWording(row); });
        for (const qint64 id : draft.cites)
            done = done.and_then([&] {
                return m_journal.file().runOften("INSERT OR IGNORE INTO citations VALUES (?, ?)"_L1,
                                                 {row.id, id});
            });
        return done;
    };
    return (draft.hashStart.isEmpty() ? Result<>() : setNamedSample(row, draft.hashStart))
        .and_then([&] { return m_journal.store({&row}, addCitations); })
        .and_then([&] { return find(row.id); });
}

Result<JournalEntry> Notes::rowOf(qint64 id)
{
    return m_journal.find(id).and_then(
        [id](const std::optional<JournalEntry> &row) -> Result<JournalEntry> {
            if (!row || row->kind != JournalEntry::noteKind)
                return failure(ErrorCode::NotFound,
                               trText("There is no note %1.").arg(QString::number(id)));
            return *row;
        });
}

Result<Note> Notes::edit(qint64 id, const QString &text)
{
    return checkWording(text)
        .and_then([&] { return rowOf(id); })
        .and_then([&](JournalEntry row) {
            JournalEntry event = eventAboutNote(row, "note_edited"_L1);
            if (std::exchange(row.detail, text) == text)
                return Result<>();
            return m_journal.store({&row, &event}, [&] {
                return result_tables::detach(m_journal.file(), {row.id}).and_then([&] {
                    return attachWording(row);
                });
            });
        })
        .and_then([&] { return find(id); });
}

Result<Note> Notes::remove(qint64 id)
{
    return find(id).and_then([&](const Note &note) {
        return rowOf(id)
            .and_then([&](const JournalEntry &row) {
                JournalEntry event = eventAboutNote(row, "note_removed"_L1);
                return m_journal.store({&event}, [&] { return m_journal.remove({id}); });
            })
            .map([&note] { return note; });
    });
}

Result<Note> Notes::find(qint64 id)
{
    return rowOf(id).and_then([&](const JournalEntry &row) {
        Note note{row.id,     row.caseName,   row.time, row.client,      row.detail,
                  row.target, row.targetHash, {},       row.isImported()};
        return m_journal.file()
            .runOften("SELECT cited FROM citations WHERE note = ? ORDER BY rowid"_L1, {id},
                      [&note](const QSqlQuery &citation) {
                          note.cites.append(citation.value(0).toLongLong());
                          return true;
                      })
            .map([&note] { return note; });
    });
}

Result<QList<Note>> Notes::list(const QString &caseName)
{
    QList<Note> notes;
    Result<> read;
    const auto keep = [&](const QSqlQuery &row) {
        read =
            find(row.value(0).toLongLong()).map([&notes](const Note &note) { notes.append(note); });
        return read.has_value();
    };
    return m_journal.file()
        .run(u"SELECT id FROM entries INDEXED BY notes WHERE kind = 'note' "
             "AND iif(coalesce(?, '') = '', %1, case_name = ?) ORDER BY id"_s.arg(
                 JournalEntry::isNotHidden),
             {caseName, caseName}, keep)
        .and_then([&read] { return read; })
        .map([&notes] { return notes; });
}

} // namespace app
