#include "app/control/handlers.h"
#include "app/control/json_mapping.h"
#include "app/control/reply.h"
#include "app/host/operations.h"

using namespace Qt::StringLiterals;
using bridge::Approval;
using bridge::Result;

namespace app::control {
namespace {

QJsonObject reportOfPending(const PendingCall &call)
{
    const QJsonValue arguments = call.arguments();
    return {{u"id"_s, call.approval.id},
            {u"session"_s, call.session.id},
            {u"client"_s, call.session.client.name},
            {u"case"_s, json::write(call.session.caseName)},
            {u"folder"_s, call.session.folder},
            {u"sandbox"_s, nameOf(call.session.sandbox)},
            {u"tool"_s, call.approval.tool},
            {u"arguments"_s, arguments.isUndefined() ? QJsonValue() : arguments},
            {u"raw_request"_s,
             arguments.isUndefined() ? QString::fromUtf8(call.approval.request) : QJsonValue()},
            {u"rule"_s, call.approval.rule},
            {u"restore"_s, call.approval.isRestore},
            {u"time"_s, call.approval.askedAt.toString(Qt::ISODateWithMs)},
            {u"seconds_left"_s, static_cast<qint64>(call.timeLeft().count())}};
}

Reply answerWith(Approval::Answer answer, Operations &operations, const Call &call)
{
    return mapValue(
        operations.guard.answer(call.text(u"id"), answer, call.context),
        [](const Approval &approval) {
            return QJsonValue(QJsonObject{{u"id"_s, approval.id}, {u"tool"_s, approval.tool}});
        });
}

Reply setPaused(bool isPaused, Operations &operations, const Call &call)
{
    const auto report = [isPaused](const QJsonValue &session) {
        return QJsonValue(QJsonObject{{u"session"_s, session}, {u"paused"_s, isPaused}});
    };
    if (call.has(u"id"))
        return mapValue(
            operations.guard.pause(call.text(u"id"), isPaused, call.context),
            [report](const bridge::SessionInfo &session) { return report(session.id); });
    return mapValue(operations.guard.pauseAll(isPaused, call.context),
                    [report] { return report({}); });
}

Reply listOfRules(const Task<QList<RuleRow>> &rules)
{
    return mapValue(rules, [](const QList<RuleRow> &rows) {
        QJsonArray list;
        for (const RuleRow &row : rows)
            list.append(QJsonObject{{u"name"_s, row.name},
                                    {u"verdict"_s, nameOf(row.verdict)},
                                    {u"case"_s, json::write(row.caseName)},
                                    {u"note"_s, json::write(row.note.english())}});
        return QJsonValue(list);
    });
}

Reply changeRules(const Result<RuleChanges> &changes, StandaloneOperations &operations,
                  const Call &call)
{
    const QString caseName = call.text(u"case");
    // An empty --case, as from a script's unset variable, must not change the global rules.
    if (call.has(u"case") && caseName.isEmpty())
        return failed<QJsonValue>(noSuchCase(caseName));
    if (!changes)
        return failed<QJsonValue>(changes.error());
    return replyAfter(operations.rules.change(*changes, caseName, call.context),
                      [&operations, caseName, context = call.context] {
                          return listOfRules(operations.rules.inForce(caseName, context));
                      });
}

} // namespace

Reply ruleList(StandaloneOperations &operations, const Call &call)
{
    return listOfRules(call.has(u"case")
                           ? operations.rules.inForce(call.text(u"case"), call.context)
                           : operations.rules.all(call.context));
}

Reply ruleSet(StandaloneOperations &operations, const Call &call)
{
    return changeRules(
        GuardSettings::parseVerdict(call.text(u"verdict")).map([&call](bridge::Verdict verdict) {
            return RuleChanges{{call.text(u"name"), verdict}};
        }),
        operations, call);
}

Reply ruleUnset(StandaloneOperations &operations, const Call &call)
{
    return changeRules(RuleChanges{{call.text(u"name"), std::nullopt}}, operations, call);
}

Reply rulePreset(StandaloneOperations &operations, const Call &call)
{
    return changeRules(RuleOperations::presetNamed(call.text(u"name")).map(RuleOperations::rulesOf),
                       operations, call);
}

Reply approvals(Operations &operations, const Call &call)
{
    return operations.guard.pendingCalls(call.context).then([](const QList<PendingCall> &calls) {
        QJsonArray rows;
        for (const PendingCall &pending : calls)
            rows.append(reportOfPending(pending));
        return Result<QJsonValue>(rows);
    });
}

Reply approve(Operations &operations, const Call &call)
{
    return answerWith(call.flag(u"session") ? Approval::Answer::ApproveForSession
                                            : Approval::Answer::Approve,
                      operations, call);
}

Reply refuse(Operations &operations, const Call &call)
{
    return answerWith(Approval::Answer::Refuse, operations, call);
}

Reply pause(Operations &operations, const Call &call)
{
    return setPaused(true, operations, call);
}

Reply resume(Operations &operations, const Call &call)
{
    return setPaused(false, operations, call);
}

} // namespace app::control
