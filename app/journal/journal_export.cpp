#include "app/journal/journal_export.h"

#include "app/core/visible_text.h"
#include "app/platform/files.h"
#include "app/text/markdown.h"
#include "bridge/process/os.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {

struct ExportText
{
    DECLARE_TR_TEXT(app::ExportText)
};

namespace {

/// Writes one piece of the file, and returns false if it couldn't.
using Output = std::function<bool(const QString &text)>;
/// Writes the whole file, and adds one to `count` for each row.
using Format = Result<> (*)(const JournalReader &, const JournalFilter &, const Output &,
                            qint64 &count);

Result<> writeJsonLines(const JournalReader &journal, const JournalFilter &filter,
                        const Output &write, qint64 &count)
{
    return journal.read(filter, [&](const JournalEntry &entry) {
        ++count;
        return write(QString::fromUtf8(QJsonDocument(entry.toJson()).toJson(QJsonDocument::Compact))
                     + u'\n');
    });
}

QString csvField(QString text)
{
    // A spreadsheet would run a field that starts like a formula. An apostrophe marks it as text.
    const QStringView start = QStringView(text).trimmed().left(1);
    if (!start.isEmpty() && u"=+-@"_s.contains(start))
        text.prepend(u'\'');
    return text.isEmpty() ? text : u'"' + visibleText(text).replace(u'"', R"("")"_L1) + u'"';
}

Result<> writeCsv(const JournalReader &journal, const JournalFilter &filter, const Output &write,
                  qint64 &count)
{
    write(u"time,kind,case,session,client,tool,arguments,arguments_cut,target,target_sha256,"
          "outcome,error_code,duration_ms,reply_bytes,evidence_id,detail\r\n"_s);
    const auto number = [](std::optional<qint64> value) {
        return value ? QString::number(*value) : QString();
    };
    return journal.read(filter, [&](const JournalEntry &entry) {
        QStringList fields{entry.timeText(),
                           entry.kind,
                           entry.caseName,
                           entry.session,
                           entry.client,
                           entry.tool,
                           entry.isCall() ? entry.arguments : QString(),
                           entry.areArgumentsCut ? u"true"_s : u"false"_s,
                           entry.target,
                           entry.targetHash,
                           entry.outcome,
                           entry.errorCode,
                           number(entry.durationMs),
                           number(entry.replyBytes),
                           entry.evidenceId,
                           entry.detail};
        std::transform(fields.begin(), fields.end(), fields.begin(), csvField);
        ++count;
        return write(fields.join(u',') + "\r\n"_L1);
    });
}

QString codeSpan(const QString &text)
{
    return markdown::codeSpan(visibleText(text));
}

QString reportTime(const QDateTime &time)
{
    return time.toUTC().toString(u"yyyy-MM-dd HH:mm:ss");
}

QString reportHead(const JournalFilter &filter, const QList<JournalDatabase::Sample> &samples)
{
    QStringList chosen;
    if (!filter.sample.isEmpty())
        chosen << u"on the sample "_s + codeSpan(filter.sample);
    if (!filter.search.isEmpty())
        chosen << u"that contain "_s + codeSpan(filter.search);
    if (filter.since.isValid())
        chosen << u"since "_s + reportTime(filter.since);
    if (filter.limit)
        chosen << u"up to the newest %1"_s.arg(*filter.limit);
    QString text = filter.caseName.isEmpty()
                       ? u"# Journal of all cases"_s
                       : u"# Journal of the case "_s + codeSpan(filter.caseName);
    text += u"\n\nREA Bridge wrote this report on %1. It lists what MCP clients asked of REA, a "
            "reverse-engineering server, under the sample that each call was about. Times are in "
            "UTC. Credentials in the calls are redacted, and REA's replies are left out. An "
            "Evidence id names "
            "REA's record of a result in the case's saved Evidence.\n\n"_s.arg(
                reportTime(QDateTime::currentDateTimeUtc()));
    if (filter.kinds == JournalFilter::Kinds::CallsAndEvents)
        text +=
            u"Tool calls are in bold, and the other entries are events. A REA is parked when it "
            "lives on after its client has left, and is handed over to the next client. A new REA "
            "is restored when it is given the saved sample and Evidence.\n\n"_s;
    if (!chosen.isEmpty())
        text += u"It has only the entries "_s + chosen.join(u", ") + u".\n\n"_s;
    for (const JournalDatabase::Sample &sample : samples) {
        const QString name = sample.hash.isEmpty()
                                 ? u"No sample open"_s
                                 : codeSpan(sample.path) + u", SHA-256 "_s + codeSpan(sample.hash);
        text += u"- %1: %2 %3, from %4 to %5\n"_s.arg(
            name, QString::number(sample.rows), sample.rows == 1 ? u"entry"_s : u"entries"_s,
            reportTime(sample.first), reportTime(sample.last));
    }
    return samples.isEmpty() ? text + u"There are no entries.\n"_s : text;
}

QString reportSection(const JournalEntry &first)
{
    if (first.targetHash.isEmpty())
        return u"\n## No sample open\n\n"_s;
    return u"\n## %1\n\nIts path is %2, and its SHA-256 is %3.\n\n"_s.arg(
        codeSpan(QFileInfo(first.target).fileName()), codeSpan(first.target),
        codeSpan(first.targetHash));
}

QString reportItem(const JournalEntry &entry, bool showsCase)
{
    const auto words = [](QString name) { return name.replace(u'_', u' '); };
    QString text =
        u"- "_s + reportTime(entry.time) + u' '
        + (entry.isCall() ? u"**"_s + codeSpan(entry.tool) + u"**"_s
                          : words(entry.kind)
                                + (entry.tool.isEmpty() ? QString() : u' ' + codeSpan(entry.tool)));
    if (!entry.client.isEmpty())
        text += u", client "_s + codeSpan(entry.client);
    if (showsCase && !entry.caseName.isEmpty())
        text += u", case "_s + codeSpan(entry.caseName);
    if (!entry.outcome.isEmpty())
        text += u": "_s + words(entry.outcome);
    if (!entry.errorCode.isEmpty())
        text += u" ("_s + codeSpan(entry.errorCode) + u')';
    if (entry.durationMs)
        text += u" after %1 ms"_s.arg(*entry.durationMs);
    if (entry.isCall() && entry.arguments != u"{}")
        text +=
            (entry.areArgumentsCut ? u"\n  - Start of the arguments: "_s : u"\n  - Arguments: "_s)
            + codeSpan(entry.arguments);
    if (!entry.evidenceId.isEmpty())
        text += u"\n  - Evidence: "_s + codeSpan(entry.evidenceId);
    if (!entry.detail.isEmpty())
        text += u"\n  - "_s + codeSpan(entry.detail);
    return text + u'\n';
}

Result<> writeReport(const JournalReader &journal, const JournalFilter &filter, const Output &write,
                     qint64 &count)
{
    std::optional<QString> section;
    const auto writeItem = [&](const JournalEntry &entry) {
        ++count;
        if (std::exchange(section, entry.targetHash) != entry.targetHash)
            write(reportSection(entry));
        return write(reportItem(entry, filter.caseName.isEmpty()));
    };
    return journal.samples(filter).and_then([&](const QList<JournalDatabase::Sample> &samples) {
        write(reportHead(filter, samples));
        return journal.read(filter, writeItem, JournalReader::Order::BySample);
    });
}

} // namespace

Result<qint64> exportJournal(const JournalReader &journal, const JournalFilter &filter,
                             const QString &file)
{
    const QMap<QString, Format> formats{
        {u"jsonl"_s, writeJsonLines}, {u"csv"_s, writeCsv}, {u"md"_s, writeReport}};
    const Format format = formats.value(QFileInfo(file).suffix().toLower());
    if (!format)
        return failure(
            ErrorCode::InvalidArgument,
            ExportText::trText("The name of an export ends in .jsonl, .csv or .md; got %1.")
                .arg(file));
    QSaveFile output(realPath(file));
    const auto cannotWrite = [&] {
        return failure(ErrorCode::FileAccess,
                       ExportText::trText("Can't write %1: %2").arg(file, output.errorString()));
    };
    if (!output.open(QIODevice::WriteOnly) || !bridge::os::makeOwnerOnly(output))
        return cannotWrite();
    qint64 count = 0;
    const auto write = [&output](const QString &text) { return output.write(text.toUtf8()) >= 0; };
    return format(journal, filter, write, count).and_then([&]() -> Result<qint64> {
        if (!commitFile(output))
            return cannotWrite();
        return count;
    });
}

} // namespace app
