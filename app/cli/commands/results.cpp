#include "app/cli/host_command.h"
#include "bridge/base/utf8.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::cli {
namespace {

Result<ResultSearch> searchOf(const control::Arguments &given)
{
    ResultSearch search{.text = given.text(u"text"), .caseName = given.text(u"case")};
    Result<> valid = search.check();
    if (valid && given.has(u"sample"))
        valid = JournalFilter::parseSample(given.text(u"sample")).map([&](const QString &hash) {
            search.sample = hash;
        });
    if (valid && given.has(u"limit"))
        valid = JournalFilter::parseLimit(given.text(u"limit")).map([&](qint64 limit) {
            search.limit = limit;
        });
    return valid.map([&search] { return search; });
}

Reply catchUpForReading(StandaloneOperations &operations, const Call &call)
{
    return operations.results.reader(call.text(u"case"), call.context)
        .then([](const JournalReader &) { return emptyAnswer(); });
}

Output hitLines(const QList<SearchHit> &hits, bool mayHaveMore)
{
    QList<QStringList> rows{{u"ID"_s, u"TIME"_s, u"CASE"_s, u"TOOL"_s, u"TARGET"_s, u"EXCERPT"_s}};
    for (const SearchHit &hit : hits)
        rows.append({QString::number(hit.id), hit.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm"),
                     hit.caseName,
                     (hit.isNote ? u"(note)"_s : hit.tool.left(60))
                         + (hit.isImported ? u" (imported)"_s : QString()),
                     QFileInfo(hit.target).fileName().left(40), hit.excerpt});
    return {hits.isEmpty() ? QStringList{u"Nothing was found."_s} : terminal::table(rows),
            ExitCode::Done,
            mayHaveMore ? u"These are the newest %1. For more, give --limit."_s.arg(hits.size())
                        : QString()};
}

ExitCode runSearch(const Invocation &invocation)
{
    const Result<ResultSearch> search = searchOf(invocation);
    const Result<QList<SearchHit>> hits = search.and_then([&](const ResultSearch &valid) {
        return upToDateJournal(invocation, Wait::Forever)
            .and_then([&valid](const JournalReader &journal) { return journal.search(valid); });
    });
    if (!hits)
        return fail(hits.error());
    QJsonArray report;
    for (const SearchHit &hit : *hits)
        report.append(hit.toJson());
    return print(invocation, report,
                 hitLines(*hits, !invocation.has(u"limit") && hits->size() == search->limit));
}

QStringList resultHeading(const JournalEntry &row)
{
    return terminal::facts(
               {{row.kind == JournalEntry::noteKind ? u"Note by"_s : u"Called by"_s, row.client},
                {u"Tool"_s, (row.tool + u' ' + row.arguments.left(500)).trimmed()},
                {u"Time"_s, row.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss")},
                {u"Case"_s, row.caseName},
                {u"Imported"_s, row.isImported()
                                    ? u"from a package, so no REA of yours has confirmed it"_s
                                    : QString()},
                {u"Target"_s, row.target},
                {u"SHA-256"_s, row.targetHash}})
           << QString();
}

ExitCode runResult(const Invocation &invocation)
{
    const Result<RowResult> found =
        JournalFilter::parseId(invocation.text(u"id")).and_then([&](qint64 id) {
            return upToDateJournal(invocation, Wait::Forever)
                .and_then([id](const JournalReader &journal) { return journal.result(id); });
        });
    if (!found)
        return fail(found.error());
    // The JSON is printed as REA wrote it, because a parser would reorder its keys and round its
    // numbers.
    const bool isPrinted =
        invocation.json
            ? terminal::print(bridge::decodeUtf8(bridge::JsonText(found->json()).minified()))
            : terminal::print(resultHeading(found->row))
                  && terminal::printText(found->forReading());
    return isPrinted ? ExitCode::Done : ExitCode::Failed;
}

} // namespace

QList<Command> resultCommands()
{
    return {{"search",
             "Find a text in the results, Evidence and notes of all cases",
             {argument("text", "The text, as it reads and not as JSON escapes it"),
              caseOption("Only in this case"),
              option("sample", "--sample", "SHA256", "Only in those about this sample"),
              option("limit", "--limit", "N", "The newest N, in place of 100"), jsonOption},
             runSearch,
             catchUpForReading,
             catchUpForReading},
            {"result",
             "Print the reply to an earlier tool call",
             {argument("id", "Its id, as search and journal list it"), jsonOption},
             runResult,
             catchUpForReading,
             catchUpForReading}};
}

} // namespace app::cli
