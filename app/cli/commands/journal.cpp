#include "app/cli/host_command.h"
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
        if (valid && invocation.has(key))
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
    return {QString::number(entry.id),
            entry.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"),
            entry.caseName,
            entry.client.left(30),
            entry.isCall() ? entry.tool.left(60)
                           : (u'(' + entry.kind + u") "_s + entry.tool.left(60)).trimmed(),
            QFileInfo(entry.target).fileName().left(40),
            (entry.outcome + u' ' + (entry.isReused ? u"(reused)"_s : entry.errorCode)).trimmed()
                + (entry.isImported() ? u" (imported)"_s : QString()),
            entry.durationMs ? Wording::shortDuration(std::chrono::milliseconds(*entry.durationMs))
                             : QString(),
            detail.size() > longestDetail ? detail.left(longestDetail) + u'…' : detail};
}

Result<> printJournalTable(const JournalReader &journal, JournalFilter filter)
{
    constexpr qint64 usualLimit = 200;
    const bool hasOwnLimit = filter.limit.has_value();
    filter.limit = filter.limit.value_or(usualLimit);
    QList<QStringList> rows{{u"ID"_s, u"TIME"_s, u"CASE"_s, u"CLIENT"_s, u"TOOL"_s, u"TARGET"_s,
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

ExitCode exportRows(Invocation invocation, const JournalReader &journal,
                    const JournalFilter &filter)
{
    const Result<> prepared = prepareNewFile(invocation, u"export");
    const QString file = invocation.text(u"export");
    const Result<qint64> count =
        prepared.and_then([&] { return exportJournal(journal, filter, file); });
    if (!count)
        return fail(count.error());
    return print(invocation, QJsonObject{{u"file"_s, file}, {u"entries"_s, *count}},
                 u"Entries written to %1: %2"_s.arg(file, QString::number(*count)));
}

Reply flushJournal(Operations &operations, const Call &call)
{
    return operations.journal.reader(call.context).then([](const JournalReader &) {
        return emptyAnswer();
    });
}

ExitCode runJournal(const Invocation &invocation)
{
    const Result<JournalFilter> filter = journalFilterOf(invocation);
    if (!filter)
        return fail(filter.error());
    const Result<JournalReader> journal = upToDateJournal(invocation, Wait::Briefly);
    if (!journal)
        return fail(journal.error());
    const JournalReader &reader = *journal;
    if (invocation.has(u"export"))
        return exportRows(invocation, reader, *filter);
    const Result<> printed =
        invocation.json ? printJournalJson(reader, *filter) : printJournalTable(reader, *filter);
    return printed ? ExitCode::Done : fail(printed.error());
}

} // namespace

Command journalCommand()
{
    return {"journal",
            "List, search or export the tool calls that were made in cases",
            {caseOption("Only this case's"),
             option("search", "--search", "TEXT", "Only those that contain this text"),
             option("sample", "--sample", "SHA256", "Only those on this sample"),
             option("since", "--since", "TIME", "Only those since a date, or an age such as 2h"),
             option("limit", "--limit", "N", "Only the newest N"),
             flag("events", "--events",
                  "Add notes, parks, restores, approvals and changes of settings"),
             flag("sessions", "--sessions", "List the ended sessions instead, in a case or not"),
             option("export", "--export", "FILE", "Write a .jsonl, .csv or .md file"),
             replacingFlag, jsonOption},
            runJournal,
            flushJournal};
}

} // namespace app::cli
