#include "app/cli/ask.h"
#include "app/cli/runners.h"
#include "app/cli/terminal.h"
#include "app/present/guard_text.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace app::cli {
namespace {

QStringList ruleLines(const QJsonValue &rules)
{
    QList<QStringList> rows{{u"TOOL OR CLASS"_s, u"VERDICT"_s, u"SET FOR"_s}};
    for (const QJsonValue rule : rules.toArray())
        rows.append({rule[u"name"].toString(), rule[u"verdict"].toString(),
                     rule[u"case"].isString() ? u"the case "_s + rule[u"case"].toString()
                                              : u"all sessions"_s,
                     rule[u"note"].toString()});
    return rows.size() == 1 ? QStringList{u"No rules, so every tool is allowed."_s}
                            : terminal::table(rows);
}

QStringList approvalLines(const QJsonValue &calls)
{
    QStringList lines;
    for (const QJsonValue call : calls.toArray()) {
        const auto text = [&call](QStringView key) { return call[key].toVariant().toString(); };
        lines << terminal::table(
            {{u"Approval"_s, u"%1 (%2 s left)"_s.arg(text(u"id"), text(u"seconds_left"))},
             {u"Tool"_s, text(u"tool")},
             {u"Rule"_s, text(u"rule")},
             {u"Client"_s,
              call[u"restore"].toBool() ? u"REA Bridge, to restore the case"_s : text(u"client")},
             {u"Case"_s, call[u"case"].toString(u"none"_s)},
             {u"Folder"_s, text(u"folder")},
             {u"Sandbox"_s, text(u"sandbox")}})
              << GuardText::arguments(call[u"raw_request"].isString()
                                          ? QJsonValue(QJsonValue::Undefined)
                                          : call[u"arguments"],
                                      text(u"raw_request"))
                     .split(u'\n')
              << QString();
    }
    return lines
           << (lines.isEmpty()
                   ? u"No call waits for approval."_s
                   : u"To answer: rea-bridge approve ID [--session], or rea-bridge refuse ID"_s);
}

/// Answers an approval, and prints a sentence in which %1 is the tool.
ExitCode answerApproval(const Invocation &invocation, const QString &sentence)
{
    return print(invocation, ask(invocation), [&sentence](const QJsonValue &approval) {
        return QStringList{sentence.arg(approval[u"tool"].toString())};
    });
}

} // namespace

ExitCode rules(const Invocation &invocation)
{
    return print(invocation, ask(invocation), ruleLines);
}

ExitCode approvals(const Invocation &invocation)
{
    return print(invocation, ask(invocation), approvalLines);
}

ExitCode approve(const Invocation &invocation)
{
    return answerApproval(invocation, invocation.flag(u"session")
                                          ? u"Approved %1 for the rest of its session."_s
                                          : u"Approved this call of %1."_s);
}

ExitCode refuse(const Invocation &invocation)
{
    return answerApproval(invocation, u"Refused this call of %1."_s);
}

ExitCode pauseOrResume(const Invocation &invocation)
{
    return print(invocation, ask(invocation), [](const QJsonValue &report) {
        const QString who = report[u"session"].isString()
                                ? u"session "_s + report[u"session"].toString()
                                : u"all sessions"_s;
        return QStringList{
            (report[u"paused"].toBool()
                 ? u"Paused %1. Running calls go on, and new ones wait for: rea-bridge resume"_s
                 : u"Resumed %1."_s)
                .arg(who)};
    });
}

} // namespace app::cli
