#include "app/cli/command_table.h"
#include "app/cli/host_command.h"
#include "app/cli/terminal.h"
#include "app/platform/files.h"
#include "app/platform/os.h"
#include "app/present/wording.h"
#include "app/text/counted.h"

#include <QDir>
#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::cli {

namespace {

/// Makes the job of a command, which sends its progress to the command line. A host cancels it when
/// the command line hangs up.
template <typename Available>
Job &jobFor(const Available & /*operations*/, const Call &call)
{
    auto *job = new Job(call.context);
    QObject::connect(job, &Job::progressed, job,
                     [send = call.sendItem](const bridge::Text &step, int percent) {
                         send(QJsonObject{{u"step"_s, step.english()}, {u"percent"_s, percent}});
                     });
    // With no host, the work runs in this process, which must live until it has cleaned up.
    if constexpr (std::is_same_v<Available, StandaloneOperations>)
        os::onStopRequest(job, [job](bool) { job->cancel(); });
    return *job;
}

struct CountsReport : Report<package::Counts>
{
    using Report::Report;
    REPORT_FIELD(qint64, rows, "rows", source.rows);
    REPORT_FIELD(qint64, results, "results", source.results);
    REPORT_FIELD(qint64, notes, "notes", source.notes);
    REPORT_FIELD(qint64, records, "records", source.records);
    REPORT_FIELD(qint64, edits, "edits", source.edits);

    QString text() const
    {
        return u"%1, %2, %3 and %4"_s.arg(counted(notes, u"note"), counted(results, u"result"),
                                          counted(records, u"Evidence record"),
                                          counted(edits, u"edit"));
    }
};

struct LeftOutReport : Report<package::LeftOut>
{
    using Report::Report;
    REPORT_FIELD(qint64, captures, "captures", source.captures);
    REPORT_FIELD(qint64, records, "records", source.records);
    REPORT_FIELD(qint64, unknowns, "unknowns", source.unknowns);
    REPORT_FIELD(qint64, edits, "edits", source.edits);

    QStringList lines() const
    {
        QStringList all;
        if (captures > 0)
            all << u"Left out without --with-captures: %1 of running a program or using the network, which can hold credentials."_s
                       .arg(counted(captures, u"result"));
        if (records + unknowns + edits > 0)
            all << u"Left out for holding or naming something private: %1, %2 and %3."_s.arg(
                counted(records, u"Evidence record"), counted(unknowns, u"unknown"),
                counted(edits, u"edit"));
        return all;
    }
};

struct ReportFileReport : Report<WrittenReport>
{
    using Report::Report;
    REPORT_FIELD(QString, file, "file", source.file);
    REPORT_FIELD(qint64, samples, "samples", source.samples);
    REPORT_FIELD(qint64, findings, "findings", source.findings);
    REPORT_FIELD(qint64, calls, "calls", source.calls);
};

Command reportCommand()
{
    return HostCommand<ReportFileReport>(
               "case report", "Write a report for someone who wasn't there",
               {caseArgument, argument("file", "A new .html or .md file"), replacingFlag})
        .waitForever()
        .prepare([](Invocation &invocation) { return prepareNewFile(invocation, u"file"); })
        .handle([](auto &operations, const Call &call) {
            return operations.handover.report(call.text(u"name"), call.text(u"file"),
                                              jobFor(operations, call));
        })
        .print([](const ReportFileReport &report) {
            QStringList lines{
                u"Wrote %1, with %2 on %3."_s.arg(report.file, counted(report.findings, u"finding"),
                                                  counted(report.samples, u"sample"))};
            if (report.findings == 0)
                lines << u"A finding is a note. See: rea-bridge note add --help"_s;
            return lines;
        });
}

struct ExportReport : Report<WrittenPackage>
{
    using Report::Report;
    REPORT_FIELD(QString, file, "file", source.file);
    REPORT_FIELD(qint64, bytes, "bytes", source.bytes);
    REPORT_FIELD(CountsReport, counts, "counts", source.counts);
    REPORT_FIELD(qint64, samples, "samples", source.samples);
    REPORT_FIELD(QStringList, missingSamples, "missing_samples", source.missingSamples);
    REPORT_FIELD(LeftOutReport, leftOut, "left_out", source.leftOut);
    REPORT_FIELD(qint64, redacted, "redacted", source.redacted);
};

QStringList exportLines(const ExportReport &report, const Invocation &invocation)
{
    QStringList lines{u"Wrote %1 (%2), with %3."_s.arg(report.file, Wording::bytes(report.bytes),
                                                       report.counts.text()),
                      invocation.flag(u"samples")
                          ? u"It holds %1."_s.arg(counted(report.samples, u"sample"))
                          : u"It holds no sample. To add them, give --with-samples."_s};
    for (const QString &name : report.missingSamples)
        lines << u"Left out: %1, which is a folder, has changed or has gone."_s.arg(name);
    if (report.redacted > 0)
        lines << u"Notes and results in which something private reads [REDACTED]: %1."_s.arg(
            report.redacted);
    return lines + report.leftOut.lines();
}

Command exportCommand()
{
    return HostCommand<ExportReport>(
               "case export", "Pack a case for a colleague",
               {caseArgument, argument("file", "A new .zip file"),
                flag("samples", "--with-samples", "Add the samples"),
                flag("captures", "--with-captures",
                     "Add what programs and the network gave, even if no note cites it"),
                replacingFlag})
        .waitForever()
        .prepare([](Invocation &invocation) { return prepareNewFile(invocation, u"file"); })
        .handle([](auto &operations, const Call &call) {
            return operations.handover.exportCase(
                call.text(u"name"),
                {call.text(u"file"), call.flag(u"samples"), call.flag(u"captures")},
                jobFor(operations, call));
        })
        .print(exportLines);
}

struct EditReport : Report<Edit>
{
    using Report::Report;
    REPORT_FIELD(QString, hash, "sha256", source.sampleHash);
    REPORT_FIELD(QString, tool, "tool", source.tool);
    REPORT_FIELD(QJsonObject, arguments, "arguments", source.arguments);
};

QStringList editLines(const QList<EditReport> &edits)
{
    QList<QStringList> rows{{u"SAMPLE"_s, u"EDIT"_s}};
    for (const EditReport &edit : edits)
        rows.append({edit.hash.left(12),
                     edit.tool + u' '
                         + QString::fromUtf8(
                             QJsonDocument(edit.arguments).toJson(QJsonDocument::Compact))});
    return terminal::table(rows);
}

struct PlacedSampleReport : Report<SamplePlacer::Placed>
{
    using Report::Report;
    REPORT_FIELD(QString, path, "path", source.path);
    REPORT_FIELD(OrNull, hash, "sha256", source.hash);
    REPORT_FIELD(
        QString, state, "state",
        QStringList{u"found"_s, u"unpacked"_s, u"missing"_s}.at(static_cast<int>(source.state)));
};

struct ImportReport : Report<std::pair<HandoverOperations::Imported, QList<Edit>>>
{
    using Report::Report;
    REPORT_FIELD(QString, name, "name", source.first.name);
    REPORT_FIELD(QString, folder, "folder", source.first.folder);
    REPORT_FIELD(CountsReport, counts, "counts", source.first.counts);
    REPORT_FIELD(LeftOutReport, leftOut, "left_out", source.first.leftOut);
    REPORT_FIELD(QList<PlacedSampleReport>, samples, "samples", source.first.samples);
    REPORT_FIELD(QList<EditReport>, offeredEdits, "offered_edits", source.second);
    REPORT_FIELD(OrNull, setAsideAs, "set_aside_as", source.first.setAsideAs);
};

QStringList importLines(const ImportReport &report)
{
    constexpr qsizetype mostEdits = 20;
    QStringList lines{u"Imported the case %1 into %2, with %3."_s.arg(report.name, report.folder,
                                                                      report.counts.text())};
    lines << report.leftOut.lines();
    if (!report.setAsideAs.isEmpty())
        lines << u"A removed case had this name. Its work is now under the name %1."_s.arg(
            report.setAsideAs);
    QList<QStringList> samples{{u"SAMPLE"_s, u"SHA-256"_s, u"STATE"_s}};
    for (const PlacedSampleReport &sample : report.samples)
        samples.append({QDir(report.folder).relativeFilePath(sample.path), sample.hash.left(12),
                        sample.state});
    lines << terminal::furtherTable(samples);
    if (!report.offeredEdits.isEmpty())
        lines
            << QString() << editLines(report.offeredEdits.mid(0, mostEdits)) << QString()
            << u"No REA is given the package's edits until you accept them. See: rea-bridge case edits "_s
                   + report.name;
    return lines;
}

Command importCommand()
{
    using Imported = HandoverOperations::Imported;
    return HostCommand<ImportReport>(
               "case import", "Make a case of a colleague's package",
               {argument("file", "The package"),
                argument("folder", "The new case's folder, in which its samples are looked for"),
                option("name", "--name", "NAME",
                       "The case's name, in place of the one in the package"),
                flag("edits", "--with-edits", "Give REA its names and comments")})
        .waitForever()
        .prepare([](Invocation &invocation) {
            makeAbsolute(invocation, u"file");
            return makeFolderAbsolute(invocation, u"folder");
        })
        .handle([](auto &operations, const Call &call) {
            const auto addEdits = [&handover = operations.handover,
                                   call](const Imported &imported) {
                return onceApplied<std::pair<Imported, QList<Edit>>>(
                    finished<Result<Saved>>(imported.saved), [&handover, call, imported] {
                        return mapValue(handover.offeredEdits(imported.name, call.context),
                                        [imported](const QList<Edit> &edits) {
                                            return std::pair(imported, edits);
                                        });
                    });
            };
            return andThen(operations.handover.importCase({call.text(u"file"), call.text(u"folder"),
                                                           call.text(u"name"), call.flag(u"edits")},
                                                          jobFor(operations, call)),
                           addEdits);
        })
        .print(importLines);
}

Command editsCommand()
{
    return HostCommand<QList<EditReport>>(
               "case edits", "List the names and comments that came in a package, or accept them",
               {caseArgument, flag("accept", "--accept", "Give them to REA from now on")})
        .waitForever()
        .handle([](StandaloneOperations &operations, const Call &call) {
            return andThen(operations.handover.offeredEdits(call.text(u"name"), call.context),
                           [&operations, call](const QList<Edit> &edits) {
                               return call.flag(u"accept") && !edits.isEmpty()
                                          ? mapValue(operations.handover.acceptEdits(
                                                         call.text(u"name"), call.context),
                                                     [edits](qint64) { return edits; })
                                          : finished<Result<QList<Edit>>>(edits);
                           });
        })
        .print([](const QList<EditReport> &edits, const Invocation &invocation) {
            if (edits.isEmpty())
                return QStringList{u"No edit waits to be accepted."_s};
            if (invocation.flag(u"accept"))
                return QStringList{u"Accepted %1."_s.arg(counted(edits.size(), u"edit"))};
            return editLines(edits) << QString()
                                    << u"To accept them: rea-bridge case edits %1 --accept"_s.arg(
                                           invocation.text(u"name"));
        });
}

} // namespace

QList<Command> handoverCommands()
{
    return {reportCommand(), exportCommand(), importCommand(), editsCommand()};
}

} // namespace app::cli
