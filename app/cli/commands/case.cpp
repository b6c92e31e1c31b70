#include "app/cli/host_command.h"
#include "app/platform/files.h"
#include "app/present/wording.h"

#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::cli {
namespace {

struct CaseSessionReport : Report<bridge::SessionInfo>
{
    using Report::Report;
    REPORT_FIELD(QString, id, "id", source.id);
    REPORT_FIELD(QString, client, "client", source.client.name);
    REPORT_FIELD(QString, state, "state", nameOf(source.state));
};

struct CaseEvidenceReport : Report<CaseReport::Evidence>
{
    using Report::Report;
    REPORT_FIELD(QString, file, "file", source.file);
    REPORT_FIELD(qint64, bytes, "bytes", source.bytes);
    REPORT_FIELD(QDateTime, savedAt, "saved", source.savedAt.toUTC());
    REPORT_FIELD(bool, isInUse, "restored", source.isInUse);
    REPORT_FIELD(std::optional<qint64>, era, "era", source.era);
    REPORT_FIELD(std::optional<qint64>, records, "records", source.records);
    REPORT_FIELD(std::optional<qint64>, unknowns, "unknowns", source.unknowns);
};

struct CaseSampleReport : Report<CaseReport::Sample>
{
    using Report::Report;
    REPORT_FIELD(QString, path, "path", source.path);
    REPORT_FIELD(OrNull, hash, "sha256", source.hash);
    REPORT_FIELD(QString, state, "state", source.state ? nameOf(*source.state) : "stopped"_L1);
    REPORT_FIELD(std::optional<qint64>, pid, "pid",
                 source.pid == 0 ? std::nullopt : std::optional(source.pid));
    REPORT_FIELD(qint64, edits, "edits", source.edits);
    REPORT_FIELD(QDateTime, lastUsed, "last_used", source.lastUsed);
};

QJsonObject ruleNotesOf(const CaseRules &rules)
{
    QJsonObject notes;
    for (const RuleRow &row : rules.rowsInForce()) {
        if (!row.note.isEmpty())
            notes.insert(row.name, row.note.english());
    }
    return notes;
}

struct WholeCaseReport : Report<CaseReport>
{
    using Report::Report;
    REPORT_FIELD(QString, name, "name", source.settings.name);
    REPORT_FIELD(QString, folder, caseFolderKey, source.settings.folder);
    REPORT_FIELD(qint64, parkSeconds, parkSecondsKey, source.settings.parkTime.count());
    REPORT_FIELD(qint64, rescueSeconds, rescueSecondsKey, source.settings.rescueAfter.count());
    REPORT_FIELD(bool, hasCheckpoints, checkpointsKey, source.settings.hasCheckpoints);
    REPORT_FIELD(bool, keepsJournal, journalKey, source.settings.keepsJournal);
    REPORT_FIELD(bool, wantsResults, resultsKey, source.settings.wantsResults);
    REPORT_FIELD(bool, wantsReuse, reuseKey, source.settings.wantsReuse);
    REPORT_FIELD(bool, hasAgentTools, agentToolsKey, source.settings.hasAgentTools);
    REPORT_FIELD(QString, sandbox, sandboxKey, nameOf(source.settings.guard.sandbox));
    REPORT_FIELD(QStringList, sandboxRead, sandboxReadKey, source.settings.guard.sandboxRead);
    REPORT_FIELD(qint64, memoryLimitMib, memoryLimitKey, source.settings.guard.memoryLimitMib);
    REPORT_FIELD(QJsonObject, rules, "rules",
                 control::objectOf(source.settings.guard.rules,
                                   [](bridge::Verdict verdict) { return nameOf(verdict); }));
    REPORT_FIELD(QJsonObject, ruleNotes, "rule_notes", ruleNotesOf(source.settings.rules));
    REPORT_FIELD(bool, hasToken, hasTokenKey, source.settings.hasToken);
    REPORT_FIELD(bool, isInUse, "in_use", source.isInUse);
    REPORT_FIELD(OrNull, url, "url", source.url);
    REPORT_FIELD(OrNull, problem, "problem", source.problem);
    REPORT_FIELD(QStringList, variables, "variables", source.settings.variables.keys());
    REPORT_FIELD(QJsonObject, added, "added_variables",
                 control::objectOf(source.additions.variables));
    REPORT_FIELD(OrNull, whyNoCheckpoints, "why_no_checkpoints", source.additions.whyNoCheckpoints);
    REPORT_FIELD(OrNull, target, "target", source.target.path);
    REPORT_FIELD(OrNull, targetHash, "target_sha256", source.target.hash);
    REPORT_FIELD(QList<CaseSampleReport>, samples, "samples", source.samples);
    REPORT_FIELD(OrNull, setAsideAs, "set_aside_as", source.setAsideAs);
    REPORT_FIELD(OrNull, saveProblem, "save_problem", source.saveProblem);
    REPORT_FIELD(OrNull, loss, "loss", source.loss);
    REPORT_FIELD(QString, evidenceFolder, "evidence_folder", source.evidenceFolder);
    REPORT_FIELD(QList<CaseEvidenceReport>, evidence, "evidence", source.evidence);
    REPORT_FIELD(QList<CaseSessionReport>, sessions, "sessions", source.sessions);
};

constexpr Parameter caseKeyArgument =
    argument("key", "A key that `case show` lists, such as sandbox");

/// Counts the case's sessions by state, as in "1 idle, 1 parked".
QString caseSessionsText(const WholeCaseReport &report)
{
    QMap<QString, int> counts;
    for (const CaseSessionReport &session : report.sessions)
        ++counts[session.state];
    QStringList parts;
    for (const auto &[state, count] : counts.asKeyValueRange())
        parts << u"%1 %2"_s.arg(count).arg(state);
    return parts.join(u", ");
}

Task<CaseReport> showCase(StandaloneOperations &operations, const Call &call)
{
    return operations.cases.show(call.text(u"name"), call.context);
}

Command caseAdd()
{
    return HostCommand<WholeCaseReport>(
               "case add", "Make a folder a case",
               {caseArgument, argument("folder", "The folder that holds its samples")})
        .waitForever()
        .prepare([](Invocation &invocation) { return makeFolderAbsolute(invocation, u"folder"); })
        .handle([](StandaloneOperations &operations, const Call &call) {
            return andThen(
                operations.cases.add(call.text(u"name"), call.text(u"folder"), call.context),
                [&operations, call](const CaseOperations::Added &added) {
                    return onceApplied<CaseReport>(
                        finished<Result<Saved>>(added), [&operations, call, added] {
                            return mapValue(showCase(operations, call), [added](CaseReport report) {
                                report.setAsideAs = added.setAsideAs;
                                return report;
                            });
                        });
                });
        })
        .print([](const WholeCaseReport &report) {
            QStringList lines{
                u"Added the case %1. A client that works in %2 joins it by itself."_s.arg(
                    report.name, report.folder),
                u"A chat that has already used REA there obeys its rules, and joins it when you restart that chat."_s,
                u"For a desktop chat program, run: rea-bridge case use "_s + report.name,
                report.rules[runClass] == nameOf(bridge::Verdict::Ask)
                    ? u"You are asked before an agent runs a program there. See: rea-bridge rule list"_s
                    : u"Your global rule denies running a program there too. See: rea-bridge rule list"_s};
            if (report.added.contains(rea::inputRootsVariable))
                lines
                    << u"REA may read that folder, to analyse a JavaScript application in it, say."_s;
            if (!report.setAsideAs.isEmpty())
                lines
                    << u"A removed case had this name. Its work is now under the name %1, and comes back if you add a case of that name."_s
                           .arg(report.setAsideAs);
            return lines;
        });
}

Command caseList()
{
    return HostCommand<QList<WholeCaseReport>>("case list", "List the cases")
        .waitForever()
        .handle([](StandaloneOperations &operations, const Call &call) {
            return operations.cases.list(call.context);
        })
        .print([](const QList<WholeCaseReport> &reports) {
            QList<QStringList> rows{
                {u"NAME"_s, u"FOLDER"_s, u"SESSIONS"_s, u"TARGET"_s, u"NOTE"_s}};
            for (const WholeCaseReport &report : reports)
                rows.append({report.name, report.folder, caseSessionsText(report),
                             QFileInfo(report.target).fileName(),
                             report.problem.orElse(report.saveProblem.orElse(
                                 report.isInUse ? u"in use"_s : QString()))});
            return reports.isEmpty()
                       ? QStringList{u"No cases. To make one: rea-bridge case add NAME FOLDER"_s}
                       : terminal::table(rows);
        });
}

QStringList caseLines(const WholeCaseReport &report)
{
    QList<QStringList> facts{{u"Case"_s, report.name},
                             {u"Problem"_s, report.problem},
                             {u"Not saved"_s, report.saveProblem},
                             {u"Lost"_s, report.loss}};
    for (const CaseKey &key : caseKeys()) {
        const QVariant value = report.json()[key.key].toVariant();
        facts.append({key.key, key.type == SettingSpec::Type::JsonList
                                   ? value.toStringList().join(u", ")
                                   : value.toString()});
    }
    for (const QString &name : report.rules.keys())
        facts.append({u"Rule"_s, u"%1 %2  %3"_s
                                     .arg(name, report.rules[name].toString(),
                                          report.ruleNotes[name].toString())
                                     .trimmed()});
    facts.append(
        {{u"No checkpoints"_s, report.whyNoCheckpoints},
         {u"In use"_s, report.isInUse ? u"by clients with no folder of their own"_s : QString()},
         {u"URL"_s, report.url},
         {u"Own variables"_s, report.variables.join(u", ")}});
    for (const QString &name : report.added.keys())
        facts.append({u"The bridge sets"_s, name + u'=' + report.added[name].toString()});
    facts.append(
        {{u"Sessions"_s, caseSessionsText(report)}, {u"New chats start on"_s, report.target}});

    const auto number = [](std::optional<qint64> value) {
        return value ? QString::number(*value) : QString();
    };
    QList<QStringList> files{
        {u"EVIDENCE"_s, u"ERA"_s, u"RECORDS"_s, u"UNKNOWNS"_s, u"SIZE"_s, u"GIVEN TO REA"_s}};
    for (const CaseEvidenceReport &each : report.evidence)
        files.append({each.file, number(each.era), number(each.records), number(each.unknowns),
                      Wording::bytes(each.bytes),
                      each.isInUse ? u"when a call needs it"_s
                      : each.era   ? u"no, it was set aside"_s
                                   : u"no"_s});
    QList<QStringList> samples{
        {u"SAMPLE"_s, u"SHA-256"_s, u"REA"_s, u"PID"_s, u"EDITS"_s, u"LAST USED"_s}};
    for (const CaseSampleReport &each : report.samples)
        samples.append({each.path, each.hash.left(12), each.state, number(each.pid),
                        number(each.edits),
                        each.lastUsed.toLocalTime().toString(u"yyyy-MM-dd HH:mm")});
    return terminal::facts(facts) + terminal::furtherTable(samples) + terminal::furtherTable(files);
}

Command caseShow()
{
    return HostCommand<WholeCaseReport>(
               "case show", "Show a case's settings, state and saved Evidence", {caseArgument})
        .waitForever()
        .handle(showCase)
        .print(caseLines);
}

/// `case set` and `case unset` differ only in whether they take a value.
Command caseChange(const char *name, const char *help, const QList<Parameter> &parameters)
{
    return HostCommand<WholeCaseReport>(name, help, parameters)
        .waitForever()
        .prepare([](Invocation &invocation) {
            return invocation.text(u"key") == caseFolderKey
                       ? makeFolderAbsolute(invocation, u"value")
                       : Result<>();
        })
        .handle([](StandaloneOperations &operations, const Call &call) {
            const SettingChanges changes{{call.text(u"key"), call.textIfGiven(u"value")}};
            return onceApplied<CaseReport>(
                operations.cases.change(call.text(u"name"), changes, call.context),
                [&operations, call] { return showCase(operations, call); });
        })
        .print([](const WholeCaseReport &report, const Invocation &invocation) {
            QStringList lines;
            if (!report.whyNoCheckpoints.isEmpty())
                lines.append(report.whyNoCheckpoints);
            if (invocation.text(u"key").startsWith(sandboxKey) && !report.sessions.isEmpty())
                lines
                    << u"A REA that runs now stays as it was started. In a looser sandbox, it only reads until you restart it. See: rea-bridge sessions"_s;
            return lines;
        });
}

struct UseReport : Report<QString>
{
    using Report::Report;
    REPORT_FIELD(OrNull, name, "in_use", source);
};

Command caseUse()
{
    return HostCommand<UseReport>("case use",
                                  "Choose the case for clients that have no folder of their own",
                                  {optionalArgument(caseArgument.key, caseArgument.help),
                                   flag("none", "--none", "Choose none")})
        .handle([](StandaloneOperations &operations, const Call &call) {
            const QString name = call.text(u"name");
            if (name.isEmpty() != call.flag(u"none"))
                return failed<QString>(
                    {bridge::ErrorCode::InvalidArgument, u"Give a case's name, or --none."_s});
            return onceApplied<QString>(operations.cases.use(name, call.context),
                                        [name] { return finished<Result<QString>>(name); });
        })
        .print([](const UseReport &report) {
            return u"Clients with no folder of their own are now in %1."_s.arg(
                report.name.isEmpty() ? u"no case"_s : u"the case "_s + report.name);
        });
}

Command caseReset()
{
    return HostCommand<WholeCaseReport>(
               "case reset", "Stop a case's parked REAs, and start its next client empty",
               {caseArgument})
        .waitForever()
        .handle([](StandaloneOperations &operations, const Call &call) {
            return operations.cases.reset(call.text(u"name"), call.context)
                .then([&operations, call](const Result<> &done) {
                    return done ? showCase(operations, call) : failed<CaseReport>(done.error());
                })
                .unwrap();
        })
        .print([](const WholeCaseReport &report) {
            QStringList lines{
                u"The next client starts empty. The journal stays, and the samples, edits and Evidence are set aside."_s};
            if (!report.sessions.isEmpty())
                lines << u"A client that has a REA now keeps it until it leaves."_s;
            return lines;
        });
}

struct RemovalReport : Report<control::Arguments>
{
    using Report::Report;
    REPORT_FIELD(QString, name, "name", source.text(u"name"));
    REPORT_FIELD(bool, isPurged, "purged", source.flag(u"purge"));
};

Command caseRemove()
{
    return HostCommand<RemovalReport>(
               "case remove", "Remove a case; its folder is never touched",
               {caseArgument,
                flag("purge", "--purge", "Delete its journal and saved Evidence too")})
        .waitForever()
        .handle([](StandaloneOperations &operations, const Call &call) {
            const RemovalReport report(call);
            return onceApplied<RemovalReport>(
                operations.cases.remove(report.name, report.isPurged, call.context),
                [report] { return finished<Result<RemovalReport>>(report); });
        })
        .print([](const RemovalReport &report) {
            return (report.isPurged
                        ? u"Removed the case %1, with its journal and saved Evidence."_s
                        : u"Removed the case %1. Its journal and saved Evidence stay."_s)
                .arg(report.name);
        });
}

} // namespace

QList<Command> caseCommands()
{
    const QList<Command> first{
        {"case", "Keep a folder's analysis, settings and history beyond one chat"},
        caseAdd(),
        caseList(),
        caseShow(),
        caseChange("case set", "Save a case's setting",
                   {caseArgument, caseKeyArgument, argument("value", "Its new value")}),
        caseChange("case unset", "Put a case's setting back to its default",
                   {caseArgument, caseKeyArgument}),
        caseUse(),
        caseEvidenceCommand()};
    return first + handoverCommands() + QList{caseReset(), caseRemove()};
}

} // namespace app::cli
