#include "app/cli/host_command.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::cli {
namespace {

struct NoteReport : Report<Note>
{
    using Report::Report;
    REPORT_FIELD(qint64, id, "id", source.id);
    REPORT_FIELD(QString, caseName, "case", source.caseName);
    REPORT_FIELD(QDateTime, time, "time", source.time.toUTC());
    REPORT_FIELD(QString, author, "author", source.author);
    REPORT_FIELD(QString, text, "text", source.text);
    REPORT_FIELD(OrNull, target, "target", source.target);
    REPORT_FIELD(OrNull, targetHash, "target_sha256", source.targetHash);
    REPORT_FIELD(QList<qint64>, cites, "cites", source.cites);
    REPORT_FIELD(bool, isImported, "imported", source.isImported);
};

constexpr Parameter noteIdArgument = argument("id", "The note's id");
constexpr Parameter noteTextArgument = argument("text", "What was found");

Result<Notes::Draft> draftOf(const Call &call)
{
    if (!call.has(u"case"))
        return bridge::failure(bridge::ErrorCode::InvalidArgument,
                               u"Say which case the note is for, with --case NAME."_s);
    Notes::Draft draft{.caseName = call.text(u"case"), .text = call.text(u"text")};
    Result<> valid;
    if (call.has(u"sample"))
        valid = JournalFilter::parseSample(call.text(u"sample")).map([&](const QString &hash) {
            draft.hashStart = hash;
        });
    for (const QString &word : call.words(u"cite"))
        valid = valid.and_then([&] {
            return JournalFilter::parseId(word).map([&](qint64 id) { draft.cites.append(id); });
        });
    return valid.map([&draft] { return draft; });
}

Command noteAdd()
{
    return HostCommand<NoteReport>(
               "note add", "Write a finding down",
               {noteTextArgument,
                caseOption("The case that it belongs to"),
                option("sample", "--sample", "SHA256", "The sample that it is about"),
                {Parameter::Kind::RepeatedValue, "cite", "--cite", "A result that supports it",
                 "ID"}})
        .waitForever()
        .handle([](StandaloneOperations &operations, const Call &call) {
            return andThen(finished(draftOf(call)),
                           [&operations, context = call.context](const Notes::Draft &draft) {
                               return operations.results.addNote(draft, context);
                           });
        })
        .print([](const NoteReport &note) { return u"Added the note %1."_s.arg(note.id); });
}

QStringList noteLines(const QList<NoteReport> &notes)
{
    QStringList lines;
    for (const NoteReport &note : notes) {
        QStringList cited;
        for (const qint64 id : note.cites)
            cited.append(QString::number(id));
        QStringList heading{u"Note %1"_s.arg(note.id),
                            note.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm"),
                            u"in "_s + note.caseName, u"by "_s + note.author.left(60)};
        if (!note.target.isEmpty() || !note.targetHash.isEmpty())
            heading << u"on "_s
                           + (note.target.isEmpty() ? note.targetHash.left(12)
                                                    : QFileInfo(note.target).fileName());
        if (note.isImported)
            heading << u"imported"_s;
        if (!cited.isEmpty())
            heading << u"cites "_s + cited.join(u' ');
        lines << heading.join(u", ");
        // The indentation keeps a note's text from passing for another note's heading.
        for (const QString &line : note.text.split(u'\n'))
            lines << u"    "_s + line;
        lines << QString();
    }
    return notes.isEmpty() ? QStringList{u"No notes."_s} : lines.first(lines.size() - 1);
}

Command noteList()
{
    return HostCommand<QList<NoteReport>>("note list", "List the notes, oldest first",
                                          {caseOption("Only this case's")})
        .waitForever()
        .prepare(checkJournalCase)
        .handle([](StandaloneOperations &operations, const Call &call) {
            return operations.results.notes(call.text(u"case"), call.context);
        })
        .print(noteLines);
}

Command noteEdit()
{
    return HostCommand<NoteReport>("note edit", "Change a note's text",
                                   {noteIdArgument, noteTextArgument})
        .waitForever()
        .handle([](StandaloneOperations &operations, const Call &call) {
            return andThen(
                finished(JournalFilter::parseId(call.text(u"id"))), [&operations, call](qint64 id) {
                    return operations.results.editNote(id, call.text(u"text"), call.context);
                });
        })
        .print([](const NoteReport &note) {
            return u"Changed the note %1. The journal keeps its earlier text."_s.arg(note.id);
        });
}

Command noteRemove()
{
    return HostCommand<NoteReport>("note remove", "Remove a note", {noteIdArgument})
        .waitForever()
        .handle([](StandaloneOperations &operations, const Call &call) {
            return andThen(finished(JournalFilter::parseId(call.text(u"id"))),
                           [&operations, call](qint64 id) {
                               return operations.results.removeNote(id, call.context);
                           });
        })
        .print([](const NoteReport &note) {
            return u"Removed the note %1. The journal keeps its text."_s.arg(note.id);
        });
}

} // namespace

QList<Command> noteCommands()
{
    return {{"note", "Keep a case's findings"}, noteAdd(), noteList(), noteEdit(), noteRemove()};
}

} // namespace app::cli
