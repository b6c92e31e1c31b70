#include "app/cli/ask.h"
#include "app/cli/runners.h"
#include "app/cli/terminal.h"
#include "app/platform/files.h"
#include "app/present/wording.h"
#include "app/settings/case_settings.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace app::cli {
namespace {

/// Counts the case's sessions by state, as in "1 idle, 1 parked".
QString caseSessionsText(const QJsonValue &report)
{
    QMap<QString, int> counts;
    for (const QJsonValue session : report[u"sessions"].toArray())
        ++counts[session[u"state"].toString()];
    QStringList parts;
    for (const auto &[state, count] : counts.asKeyValueRange())
        parts << u"%1 %2"_s.arg(count).arg(state);
    return parts.join(u", ");
}

QStringList caseListLines(const QJsonValue &reports)
{
    QList<QStringList> rows{{u"NAME"_s, u"FOLDER"_s, u"SESSIONS"_s, u"TARGET"_s, u"NOTE"_s}};
    for (const QJsonValue report : reports.toArray())
        rows.append(
            {report[u"name"].toString(), report[u"folder"].toString(), caseSessionsText(report),
             QFileInfo(report[u"target"].toString()).fileName(),
             report[u"problem"].toString(report[u"in_use"].toBool() ? u"in use"_s : QString())});
    return rows.size() == 1
               ? QStringList{u"No cases. To make one: rea-bridge case add NAME FOLDER"_s}
               : terminal::table(rows);
}

QStringList caseLines(const QJsonValue &report)
{
    const auto text = [&report](QStringView key) { return report[key].toVariant().toString(); };
    QList<QStringList> facts{{u"Case"_s, text(u"name")}, {u"Problem"_s, text(u"problem")}};
    for (const CaseKey &key : caseKeys())
        facts.append({key.key, key.type == SettingSpec::Type::JsonList
                                   ? report[key.key].toVariant().toStringList().join(u", ")
                                   : text(key.key)});
    const QJsonObject rules = report[u"rules"].toObject();
    for (const QString &name : rules.keys())
        facts.append({u"Rule"_s,
                      u"%1 %2  %3"_s
                          .arg(name, rules[name].toString(), report[u"rule_notes"][name].toString())
                          .trimmed()});
    facts.append(
        {{u"No checkpoints"_s, text(u"why_no_checkpoints")},
         {u"In use"_s,
          report[u"in_use"].toBool() ? u"by clients with no folder of their own"_s : QString()},
         {u"URL"_s, text(u"url")},
         {u"Own variables"_s, report[u"variables"].toVariant().toStringList().join(u", ")}});
    const QJsonObject added = report[u"added_variables"].toObject();
    for (const QString &name : added.keys())
        facts.append({u"The bridge sets"_s, name + u'=' + added[name].toString()});
    facts.append({{u"Sessions"_s, caseSessionsText(report)},
                  {u"Saved target"_s, text(u"target")},
                  {u"Its SHA-256"_s, text(u"target_sha256")}});
    facts.removeIf([](const QStringList &fact) { return fact.last().isEmpty(); });

    QList<QStringList> files{{u"SAVED EVIDENCE"_s, u"SIZE"_s, u"GIVEN TO A NEW REA"_s}};
    for (const QJsonValue file : report[u"evidence"].toArray())
        files.append({file[u"file"].toString(), Wording::bytes(file[u"bytes"].toInteger()),
                      file[u"restored"].toBool() ? u"yes"_s : u"no"_s});
    return terminal::table(facts)
           + (files.size() > 1 ? QStringList{QString()} + terminal::table(files) : QStringList());
}

/// Makes a folder's path absolute and keeps its links, but leaves an empty one to be refused.
Invocation withAbsoluteFolder(Invocation invocation, const QString &key)
{
    const QString folder = expandHome(invocation.text(key));
    if (!folder.isEmpty())
        invocation.arguments.insert(key, QDir(typedWorkingFolder()).filePath(folder));
    return invocation;
}

} // namespace

ExitCode caseList(const Invocation &invocation)
{
    return print(invocation, ask(invocation, Wait::Forever), caseListLines);
}

ExitCode caseShow(const Invocation &invocation)
{
    return print(invocation, ask(invocation, Wait::Forever), caseLines);
}

ExitCode caseAdd(const Invocation &invocation)
{
    const Answer answer = ask(withAbsoluteFolder(invocation, u"folder"_s), Wait::Forever);
    return print(invocation, answer, [](const QJsonValue &report) {
        const QString name = report[u"name"].toString();
        return QStringList{
            u"Added the case %1. A client that works in %2 joins it by itself."_s.arg(
                name, report[u"folder"].toString()),
            u"A chat that has already used REA there obeys its rules, and joins it when you restart that chat."_s,
            u"For a desktop chat program, run: rea-bridge case use "_s + name,
            report[u"rules"][runClass] == nameOf(bridge::Verdict::Ask)
                ? u"You are asked before an agent runs a program there. See: rea-bridge rule list"_s
                : u"Your global rule denies running a program there too. See: rea-bridge rule list"_s};
    });
}

ExitCode caseChange(const Invocation &invocation)
{
    const bool setsFolder = invocation.text(u"key") == caseFolderKey;
    const Answer answer =
        ask(setsFolder ? withAbsoluteFolder(invocation, u"value"_s) : invocation, Wait::Forever);
    const bool changesSandbox = invocation.text(u"key").startsWith(sandboxKey);
    return print(invocation, answer, [changesSandbox](const QJsonValue &report) {
        const QJsonValue caveat = report[u"why_no_checkpoints"];
        QStringList lines = caveat.isString() ? QStringList{caveat.toString()} : QStringList();
        if (changesSandbox && !report[u"sessions"].toArray().isEmpty())
            lines
                << u"A REA that runs now stays as it was started. In a looser sandbox, it only reads until you restart it. See: rea-bridge sessions"_s;
        return lines;
    });
}

ExitCode caseUse(const Invocation &invocation)
{
    return print(invocation, ask(invocation), [](const QJsonValue &report) {
        const QString name = report[u"in_use"].toString();
        return QStringList{u"Clients with no folder of their own are now in %1."_s.arg(
            name.isEmpty() ? u"no case"_s : u"the case "_s + name)};
    });
}

ExitCode caseReset(const Invocation &invocation)
{
    return print(invocation, ask(invocation, Wait::Forever), [](const QJsonValue &report) {
        QStringList lines{
            u"The next client starts empty. The journal and the saved Evidence stay."_s};
        if (!report[u"sessions"].toArray().isEmpty())
            lines << u"A client that has a REA now keeps it until it leaves."_s;
        return lines;
    });
}

ExitCode caseRemove(const Invocation &invocation)
{
    return print(invocation, ask(invocation, Wait::Forever), [](const QJsonValue &report) {
        return QStringList{(report[u"purged"].toBool()
                                ? u"Removed the case %1, with its journal and saved Evidence."_s
                                : u"Removed the case %1. Its journal and saved Evidence stay."_s)
                               .arg(report[u"name"].toString())};
    });
}

} // namespace app::cli
