#include "app/handover/report.h"

#include "app/cases/samples/sample_files.h"
#include "app/handover/captures.h"
#include "app/handover/cited_result.h"
#include "app/handover/report_format.h"
#include "app/platform/files.h"
#include "app/text/counted.h"
#include "bridge/process/os.h"

#include <QFileInfo>
#include <QSaveFile>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {

struct CaseReportText
{
    DECLARE_TR_TEXT(app::CaseReportText)
};

namespace {

using Phrase = ReportFormat::Phrase;
using Line = ReportFormat::Line;

Phrase asCode(const QString &text, qsizetype longest = 300)
{
    return {text.size() > longest ? text.left(longest) + u'…' : text, Phrase::Style::Code};
}

QString momentInReport(const QDateTime &time)
{
    return time.toUTC().toString(u"yyyy-MM-dd HH:mm:ss");
}

QString outcomeInWords(const JournalEntry &call)
{
    const QString words =
        call.errorCode.isEmpty() ? call.outcome : call.outcome + u": "_s + call.errorCode.left(80);
    return QString(words).replace(u'_', u' ')
           + (call.isReused ? u", from an earlier answer"_s : QString())
           + (call.isImported() ? u" (imported)"_s : QString());
}

QString requesterOf(const JournalEntry &call)
{
    return call.client.startsWith(u"rea-bridge") ? u"the analyst or a script"_s
                                                 : u"the program "_s + call.client.left(80);
}

/// Returns the first sentence of a note, which stands for it in a heading.
QString gistOf(const QString &note)
{
    constexpr qsizetype longest = 120;
    static const QRegularExpression end(uR"(\.\s|\n|\.$)"_s);
    const QString sentence = note.trimmed().section(end, 0, 0).simplified();
    const qsizetype space = sentence.lastIndexOf(u' ', longest);
    return sentence.size() <= longest ? sentence
                                      : sentence.left(space > 0 ? space : longest) + u'…';
}

/// The user's answers to the guard's questions.
class Approvals
{
public:
    void note(const JournalEntry &row)
    {
        if (row.kind == u"approved" || row.kind == u"approved_for_session")
            m_answers[{row.session, row.tool}].append(row);
    }

    /// Says who has let a call run. Ask about the calls in their order, as an answer counts once.
    QString takeFor(const JournalEntry &call)
    {
        const QString user = call.isImported() ? u"The sending analyst"_s : u"The analyst"_s;
        if (call.outcome == nameOf(bridge::CallOutcome::Denied))
            return call.errorCode == u"refused_by_user" ? user + u" refused it"_s
                                                        : u"Nobody, so it wasn't run"_s;
        QList<JournalEntry> &answers = m_answers[{call.session, call.tool}];
        for (qsizetype index = 0; index < answers.size(); ++index) {
            // A duration is rounded, and is taken from another clock.
            const QDateTime time = answers[index].time;
            if (call.durationMs && time > call.time.addMSecs(*call.durationMs + 50))
                break;
            if (answers[index].kind != u"approved")
                return u"%1, at %2, for the whole session"_s.arg(user, momentInReport(time));
            if (time >= call.time) {
                answers.removeAt(index);
                return u"%1, at %2"_s.arg(user, momentInReport(time));
            }
        }
        return u"Nobody was asked"_s;
    }

private:
    QHash<std::pair<QString, QString>, QList<JournalEntry>> m_answers;
};

class ReportWriter
{
public:
    ReportWriter(CaseSource &source, const ReportFormat &format, QSaveFile &file,
                 const Progress &progress)
        : m_source(source)
        , m_format(format)
        , m_file(file)
        , m_progress(progress)
        , m_concealer(source.concealer())
    {
        for (const QString &home : source.homes())
            m_concealer.addHome(home);
    }

    Result<WrittenReport> run()
    {
        for (const package::Sample &each : m_source.samples())
            addSample(each);
        return m_source.forEachRow([this](const JournalEntry &row) { return count(row); })
            .map([this] { writeIntroduction(); })
            .map([this] { writeSummary(); })
            .map([this] { writeSamples(); })
            .and_then([this] { return writeFindings(); })
            .and_then([this] { return writeRuns(); })
            .map([this] { writeVersions(); })
            .and_then([this] { return writeCalls(); })
            .map([this] {
                write(m_format.end());
                return WrittenReport{{}, m_samples.size(), m_source.notes().size(), m_calls};
            });
    }

private:
    struct Sample
    {
        QString name;
        QString hash;
        std::optional<qint64> bytes;
        qint64 calls = 0;
    };

    /// A failure shows when the file is committed.
    void write(const QString &markup) { m_file.write(markup.toUtf8()); }

    void addSample(const package::Sample &each)
    {
        const bridge::Sample &sample = each.known.sample;
        if (const QString key = sample.hash.isEmpty() ? sample.path : sample.hash;
            !m_placeOfSample.contains(key)) {
            m_placeOfSample.insert(key, m_samples.size());
            m_samples.append({m_concealer.text(sample.name), sample.hash, each.bytes});
        }
    }

    qsizetype placeOf(const QString &path, const QString &hash) const
    {
        return m_placeOfSample.value(hash.isEmpty() ? path : hash, -1);
    }

    QString nameOfTarget(const QString &path, const QString &hash) const
    {
        const qsizetype place = placeOf(path, hash);
        return place < 0 ? m_concealer.text(storedName(path, m_source.folder()))
                         : m_samples[place].name;
    }

    Line sampleLine(const QString &path, const QString &hash) const
    {
        if (path.isEmpty() && hash.isEmpty())
            return {u"No single sample"_s};
        return Line{asCode(nameOfTarget(path, hash))}
               + (hash.isEmpty() ? Line() : Line{u", SHA-256 "_s, asCode(hash)});
    }

    Result<> count(const JournalEntry &row)
    {
        m_approvals.note(row);
        m_hasImports |= row.isImported();
        if (!row.isCall())
            return {};
        ++m_calls;
        m_first = m_first.isValid() ? m_first : row.time;
        m_last = row.time;
        if (const qsizetype place = placeOf(row.target, row.targetHash); place >= 0)
            ++m_samples[place].calls;
        return m_progress.advance();
    }

    void writeIntroduction()
    {
        write(m_format.start(u"Analysis report: "_s + m_source.name()));
        const QString period = m_calls == 0 ? QString()
                                            : u" They were made between %1 and %2."_s.arg(
                                                momentInReport(m_first), momentInReport(m_last));
        write(m_format.paragraph(
            {u"This report has %1 on %2. The analysis took %3 to REA, a reverse-engineering server.%4 REA Bridge wrote the report on %5. All times are in UTC."_s
                 .arg(counted(m_source.notes().size(), u"finding"),
                      counted(m_samples.size(), u"sample"), counted(m_calls, u"call"), period,
                      momentInReport(QDateTime::currentDateTimeUtc()))}));
        write(m_format.paragraph(
            {u"A finding is a conclusion that the analyst, or an AI agent working for the analyst, has written down. Its evidence is what the tools answered, as it was recorded then. Code is a decompiler's reconstruction, unless the sample is source code. Secrets read [REDACTED], and the analyst's home folder reads ~."_s}));
        if (m_hasImports)
            write(m_format.paragraph(
                {u"What is marked as imported came in another analyst's package, and hasn't been run again here."_s}));
    }

    void writeSummary()
    {
        if (m_source.notes().isEmpty())
            return;
        write(m_format.heading(2, u"Summary"_s, u"summary"_s));
        write(m_format.startOfTable({u"Finding"_s, u"In short"_s, u"Sample"_s}));
        for (qsizetype number = 1; const Note &note : m_source.notes()) {
            const QString anchor = u"finding-%1"_s.arg(number);
            write(
                m_format.row({{QString::number(number++)},
                              {{gistOf(m_concealer.text(note.text)), Phrase::Style::Words, anchor}},
                              {asCode(nameOfTarget(note.target, note.targetHash))}}));
        }
        write(m_format.endOfTable());
    }

    void writeSamples()
    {
        write(m_format.heading(2, u"Samples"_s, u"samples"_s));
        if (m_samples.isEmpty())
            return write(m_format.paragraph({u"No sample has been opened."_s}));

        write(m_format.startOfTable({u"Sample"_s, u"SHA-256"_s, u"Bytes"_s, u"Calls"_s}));
        for (const Sample &sample : std::as_const(m_samples)) {
            write(m_format.row({{asCode(sample.name)},
                                {sample.hash.isEmpty() ? Phrase(u"None, as it is a folder"_s)
                                                       : asCode(sample.hash)},
                                {sample.bytes ? QString::number(*sample.bytes) : QString()},
                                {QString::number(sample.calls)}}));
        }
        write(m_format.endOfTable());
    }

    Result<> writeFindings()
    {
        write(m_format.heading(2, u"Findings"_s, u"findings"_s));
        if (m_source.notes().isEmpty())
            write(m_format.paragraph({u"No finding has been written down."_s}));
        Result<> done;
        for (qsizetype number = 1; done && number <= m_source.notes().size(); ++number) {
            const Note &note = m_source.notes()[number - 1];
            const QString text = m_concealer.text(note.text);
            const QString author =
                note.author == Notes::user
                    ? u"The analyst"_s
                    : u"The AI agent "_s + m_concealer.text(note.author).left(80);
            write(m_format.heading(3,
                                   u"Finding %1: %2"_s.arg(QString::number(number), gistOf(text)),
                                   u"finding-%1"_s.arg(number)));
            write(m_format.quotation(text));
            write(m_format.facts({{u"Sample"_s, sampleLine(note.target, note.targetHash)},
                                  {u"Written by"_s,
                                   {author + u", "_s + momentInReport(note.time)
                                    + (note.isImported ? u" (imported)"_s : QString())}}}));
            if (note.cites.isEmpty())
                write(m_format.paragraph({u"This finding cites no evidence."_s}));
            for (const qint64 id : note.cites)
                done = done.and_then([&] { return writeCitation(id, note, number); });
        }
        return done;
    }

    Result<> writeCitation(qint64 id, const Note &note, qsizetype number)
    {
        if (const qsizetype first = m_printedUnder.value(id); first != 0) {
            write(m_format.paragraph(
                {u"Evidence: "_s,
                 {u"result %1"_s.arg(id), Phrase::Style::Words, u"result-%1"_s.arg(id)},
                 u", which is printed under finding %1."_s.arg(first)}));
            return {};
        }
        m_printedUnder.insert(id, number);
        const Result<std::optional<JournalEntry>> found = m_source.journal().find(id);
        Result<RowResult> result = RowResult::read(m_source.journal(), id);
        if (!found || (!result && result.error().code() != bridge::ErrorCode::NotFound))
            return bridge::failure(found ? result.error() : found.error());
        writeFactsOfCall(found->value_or(JournalEntry()));
        if (!result) {
            write(m_format.paragraph({u"Its answer wasn't kept."_s}));
            return {};
        }
        result->reply = m_concealer.json(result->reply);
        result->evidence = m_concealer.json(result->evidence);
        for (const auto &[caption, text] : excerptsOf(*result, note.text)) {
            if (!caption.isEmpty())
                write(m_format.paragraph({caption.trimmed()}));
            write(m_format.listing(text));
        }
        return m_progress.advance();
    }

    void writeFactsOfCall(const JournalEntry &stored)
    {
        const JournalEntry row = m_concealer.row(stored);
        write(m_format.heading(4,
                               u"Evidence: result %1, from the tool %2"_s.arg(
                                   QString::number(row.id), row.tool.left(80)),
                               u"result-%1"_s.arg(row.id)));
        QList<std::pair<QString, Line>> facts{
            {u"Sample"_s, sampleLine(stored.target, stored.targetHash)}};
        if (row.isCall())
            facts.append(
                {{u"Arguments"_s, {asCode(row.arguments, 2000)}},
                 {u"Requested"_s, {u"%1, by %2"_s.arg(momentInReport(row.time), requesterOf(row))}},
                 {u"Outcome"_s, {outcomeInWords(row)}}});
        if (const QString engine = m_source.engineOf(row.evidenceId); !engine.isEmpty())
            facts.append({u"Engine"_s, Line{m_concealer.text(engine)}});
        if (!row.evidenceId.isEmpty())
            facts.append({u"REA's record"_s, Line{asCode(row.evidenceId)}});
        write(m_format.facts(facts));
    }

    /// Writes a table of the calls for which `lastCells` gives any, or else `ifNone`.
    Result<> writeTableOfCalls(const QStringList &lastTitles, const QString &ifNone,
                               const std::function<QList<Line>(const JournalEntry &)> &lastCells)
    {
        qint64 seen = 0;
        bool hasBegun = false;
        const auto writeRow = [&](const JournalEntry &stored) {
            const QList<Line> last = stored.isCall() ? lastCells(stored) : QList<Line>();
            if (last.isEmpty())
                return m_progress.advance();
            if (!std::exchange(hasBegun, true))
                write(m_format.startOfTable(QStringList{u"Result"_s, u"Requested"_s, u"Sample"_s,
                                                        u"Tool and arguments"_s, u"Outcome"_s}
                                            + lastTitles));
            const JournalEntry row = m_concealer.row(stored);
            write(m_format.row(
                QList<Line>{
                    {{QString::number(row.id), Phrase::Style::Words,
                      m_printedUnder.contains(row.id) ? u"result-%1"_s.arg(row.id) : QString()}},
                    {momentInReport(row.time)},
                    {nameOfTarget(stored.target, stored.targetHash)},
                    {asCode(row.tool.left(80)
                                + (row.arguments == u"{}" ? QString() : u' ' + row.arguments),
                            isCapture(row) ? 2000 : 200)},
                    {outcomeInWords(row)}}
                + last));
            return m_progress.advance(++seen, m_calls);
        };
        return m_source.forEachRow(writeRow).map(
            [&] { write(hasBegun ? m_format.endOfTable() : m_format.paragraph({ifNone})); });
    }

    Result<> writeRuns()
    {
        write(m_format.heading(2, u"What was run"_s, u"runs"_s));
        write(m_format.paragraph(
            {u"This lists each call that was meant to run a program or to use the network. A call that needed the analyst's approval waited for it, and ran only afterwards."_s}));
        return writeTableOfCalls(
            {u"Approved by"_s}, u"There is none on record."_s, [this](const JournalEntry &call) {
                return isCapture(call) ? QList<Line>{{m_approvals.takeFor(call)}} : QList<Line>();
            });
    }

    void writeVersions()
    {
        write(m_format.heading(2, u"Versions"_s, u"versions"_s));
        write(m_format.paragraph({u"The work was done with %1."_s.arg(
            m_concealer.text(m_source.versions().join(u"; ")))}));
    }

    Result<> writeCalls()
    {
        write(m_format.heading(2, u"Appendix: the calls"_s, u"calls"_s));
        write(m_format.paragraph(
            {u"The numbers are those of REA Bridge's journal, which also counts other events, so they have gaps."_s}));
        return writeTableOfCalls({u"By"_s}, u"No call is on record."_s,
                                 [this](const JournalEntry &call) {
                                     return QList<Line>{{m_concealer.text(requesterOf(call))}};
                                 });
    }

    CaseSource &m_source;
    const ReportFormat &m_format;
    QSaveFile &m_file;
    const Progress &m_progress;
    Concealer m_concealer;

    QList<Sample> m_samples;
    QHash<QString, qsizetype> m_placeOfSample; ///< By its hash, or by a folder's path.
    QHash<qint64, qsizetype> m_printedUnder; ///< The number of the first finding that cites a row.
    Approvals m_approvals;
    qint64 m_calls = 0;
    QDateTime m_first;
    QDateTime m_last;
    bool m_hasImports = false;
};

std::unique_ptr<ReportFormat> formatOf(const QString &file)
{
    const QString suffix = QFileInfo(file).suffix().toLower();
    return suffix == u"html" ? makeHtmlFormat() : suffix == u"md" ? makeMarkdownFormat() : nullptr;
}

} // namespace

Result<> checkReportName(const QString &file)
{
    if (formatOf(file))
        return {};
    return bridge::failure(
        bridge::ErrorCode::InvalidArgument,
        CaseReportText::trText("The name of a report ends in .html or .md; got %1.").arg(file));
}

Result<WrittenReport> writeCaseReport(CaseSource &source, const QString &file,
                                      const Progress &progress)
{
    progress.begin(CaseReportText::trText("Writing the report…"));
    QSaveFile output(realPath(file));
    return checkReportName(file)
        .and_then([&]() -> Result<WrittenReport> {
            if (!output.open(QIODevice::WriteOnly) || !bridge::os::makeOwnerOnly(output))
                return cannotWrite(file, output.errorString());
            return ReportWriter(source, *formatOf(file), output, progress).run();
        })
        .and_then([&](WrittenReport written) -> Result<WrittenReport> {
            if (!commitFile(output))
                return cannotWrite(file, output.errorString());
            written.file = file;
            return written;
        });
}

} // namespace app
