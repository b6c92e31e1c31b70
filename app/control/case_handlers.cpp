#include "app/control/handlers.h"
#include "app/control/reply.h"
#include "app/host/operations.h"

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::control {
namespace {

Reply showCaseAfter(const Task<Saved> &change, StandaloneOperations &operations, const Call &call)
{
    return replyAfter(change, [&operations, call] { return caseShow(operations, call); });
}

} // namespace

Reply caseList(StandaloneOperations &operations, const Call &call)
{
    return replyWith(operations.cases.list(call.context));
}

Reply caseShow(StandaloneOperations &operations, const Call &call)
{
    return replyWith(operations.cases.show(call.text(u"name"), call.context));
}

Reply caseAdd(StandaloneOperations &operations, const Call &call)
{
    return showCaseAfter(
        operations.cases.add(call.text(u"name"), call.text(u"folder"), call.context), operations,
        call);
}

Reply caseChange(StandaloneOperations &operations, const Call &call)
{
    const std::optional<QString> value =
        call.has(u"value") ? std::optional(call.text(u"value")) : std::nullopt;
    return showCaseAfter(
        operations.cases.change(call.text(u"name"), {{call.text(u"key"), value}}, call.context),
        operations, call);
}

Reply caseUse(StandaloneOperations &operations, const Call &call)
{
    const QString name = call.text(u"name");
    if (name.isEmpty() != call.flag(u"none"))
        return failed<QJsonValue>(
            {bridge::ErrorCode::InvalidArgument, u"Give a case's name, or --none."_s});
    return replyAfter(operations.cases.use(name, call.context), [name] {
        return finished<Result<QJsonValue>>(
            QJsonObject{{u"in_use"_s, name.isEmpty() ? QJsonValue() : name}});
    });
}

Reply caseReset(StandaloneOperations &operations, const Call &call)
{
    return operations.cases.reset(call.text(u"name"), call.context)
        .then([&operations, call](const Result<> &done) {
            return done ? caseShow(operations, call) : failed<QJsonValue>(done.error());
        })
        .unwrap();
}

Reply caseRemove(StandaloneOperations &operations, const Call &call)
{
    const QJsonObject report{{u"name"_s, call.text(u"name")}, {u"purged"_s, call.flag(u"purge")}};
    return replyAfter(
        operations.cases.remove(call.text(u"name"), call.flag(u"purge"), call.context),
        [report] { return finished<Result<QJsonValue>>(report); });
}

Reply flushJournal(Operations &operations, const Call &call)
{
    return operations.journal.reader(call.context).then([](const JournalReader &) {
        return Result<QJsonValue>(QJsonObject());
    });
}

} // namespace app::control
