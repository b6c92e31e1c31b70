#include "app/cli/ask.h"
#include "app/cli/runners.h"
#include "app/cli/terminal.h"
#include "app/journal/journal_export.h"
#include "app/present/wording.h"
#include "app/settings/case_settings.h"

#include <QFileInfo>
#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::cli {
namespace {

Result<JournalFilter> journalFilterOf(const Invocation &invocation)
{
    using Kinds = JournalFilter::Kinds;
    JournalFilter filter{.kinds = invocation.flag(u"sessions") ? Kinds::Sessions
                                  : invocation.flag(u"events") ? Kinds::CallsAndEvents
                                                               : Kinds::Calls,
                         .caseName = invocation.text(u"case"),
                         .search = invocation.text(u"search")};
    Result<> valid;
    const auto read = [&](QStringView key, const auto &parse, auto &member) {
        if (valid && invocation.arguments.contains(key))
            valid =
                parse(invocation.text(key)).map([&member](const auto &value) { member = value; });
    };
    read(u"sample", JournalFilter::parseSample, filter.sample);
    read(u"limit", JournalFilter::parseLimit, filter.limit);
    read(
        u"since",
        [](const QString &text) {
            return JournalFilter::parseTime(text, QDateTime::currentDateTimeUtc());
        },
        filter.since);
    return valid.map([&filter] { return filter; });
}

/// A removed case may still have rows, so a name is refused only if the journal doesn't know it
/// either.
Result<> checkJournalCase(const Invocation &invocation, const JournalReader &journal)
{
    Result<> known = checkNamedCase(invocation);
    const QString name = invocation.text(u"case");
    for (const auto kinds :
         {JournalFilter::Kinds::CallsAndEvents, JournalFilter::Kinds::Sessions}) {
        if (!known && !name.isEmpty()
            && !journal.list({.kinds = kinds, .caseName = name, .limit = 1})
                    .value_or(QList<JournalEntry>())
                    .isEmpty())
            return {};
    }
    return known;
}

/// Prints an array with one row on each line, and never holds more than that row.
Result<> printJournalJson(const JournalReader &journal, const JournalFilter &filter)
{
    QString pending = u"["_s;
    QString separator;
    const auto printRow = [&](const JournalEntry &entry) {
        const QString row =
            QString::fromUtf8(QJsonDocument(entry.toJson()).toJson(QJsonDocument::Compact));
        return terminal::print(std::exchange(pending, row) + std::exchange(separator, u","_s));
    };
    return journal.read(filter, printRow).map([&pending] { terminal::print({pending, u"]"_s}); });
}

QStringList journalRow(const JournalEntry &entry)
{
    constexpr qsizetype longestDetail = 100;
    const QString detail = entry.isCall() ? entry.arguments : entry.detail;
    return {entry.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"),
            entry.caseName,
            entry.client.left(30),
            entry.isCall() ? entry.tool.left(60)
                           : (u'(' + entry.kind + u") "_s + entry.tool.left(60)).trimmed(),
            QFileInfo(entry.target).fileName().left(40),
            (entry.outcome + u' ' + entry.errorCode).trimmed(),
            entry.durationMs ? Wording::shortDuration(std::chrono::milliseconds(*entry.durationMs))
                             : QString(),
            detail.size() > longestDetail ? detail.left(longestDetail) + u'…' : detail};
}

Result<> printJournalTable(const JournalReader &journal, JournalFilter filter)
{
    constexpr qint64 usualLimit = 200;
    const bool hasOwnLimit = filter.limit.has_value();
    filter.limit = filter.limit.value_or(usualLimit);
    QList<QStringList> rows{{u"TIME"_s, u"CASE"_s, u"CLIENT"_s, u"TOOL"_s, u"TARGET"_s,
                             u"OUTCOME"_s, u"DURATION"_s, u"DETAIL"_s}};
    const auto addRow = [&rows](const JournalEntry &entry) {
        rows.append(journalRow(entry));
        return true;
    };
    return journal.read(filter, addRow).map([&] {
        terminal::print(rows.size() > 1 ? terminal::table(rows) : QStringList{u"No entries."_s});
        if (!hasOwnLimit && rows.size() > usualLimit)
            terminal::printToStderr(
                u"These are the newest %1. For more, give --limit, --json or --export."_s.arg(
                    usualLimit));
    });
}

ExitCode exportRows(const Invocation &invocation, const JournalReader &journal,
                    const JournalFilter &filter)
{
    const QString file = withAbsolutePath(invocation, u"export"_s).text(u"export");
    if (QFileInfo::exists(file) && !invocation.flag(u"force"))
        return fail({bridge::ErrorCode::InvalidArgument,
                     u"%1 exists. Name another file, or give --force."_s.arg(file)});
    const Answer report = exportJournal(journal, filter, file).map([&file](qint64 count) {
        return QJsonValue(QJsonObject{{u"file"_s, file}, {u"entries"_s, count}});
    });
    return print(invocation, report, [&file](const QJsonValue &exported) {
        return QStringList{u"Entries written to %1: %2"_s.arg(
            file, QString::number(exported[u"entries"].toInteger()))};
    });
}

} // namespace

ExitCode journal(const Invocation &invocation)
{
    const Result<JournalFilter> filter = journalFilterOf(invocation);
    if (!filter)
        return fail(filter.error());
    const Answer flushed = ask(invocation);
    const JournalReader reader(invocation.paths.journalFile,
                               flushed || flushed.error().code() != bridge::ErrorCode::NoHost);
    if (const Result<> known = checkJournalCase(invocation, reader); !known)
        return fail(known.error());
    if (invocation.arguments.contains(u"export"))
        return exportRows(invocation, reader, *filter);
    const Result<> printed =
        invocation.json ? printJournalJson(reader, *filter) : printJournalTable(reader, *filter);
    return printed ? ExitCode::Done : fail(printed.error());
}

} // namespace app::cli
