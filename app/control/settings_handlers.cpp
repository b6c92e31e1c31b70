#include "app/control/handlers.h"
#include "app/control/reply.h"
#include "app/host/operations.h"

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::Result;

namespace app::control {
namespace {

Reply changeSetting(StandaloneOperations &operations, const Call &call,
                    const std::optional<QString> &text)
{
    return replyAfter(operations.settings.changeAndWait(call.text(u"key"), text, call.context),
                      [&operations, call] { return configGet(operations, call); });
}

Reply changeVariables(StandaloneOperations &operations, const Call &call,
                      const rea::VariableChanges &changes)
{
    const VariableOperations variables = operations.variables.ofCase(call.text(u"case"));
    return replyAfter(variables.change(changes, call.context),
                      [variables, names = changes.keys(), context = call.context] {
                          return replyWith(variables.describe(names, context));
                      });
}

} // namespace

Reply reloadSettings(Operations &operations, const Call &call)
{
    // The reply is always a success. The caller has changed a file, and that work is done whether
    // or not the host can apply the settings.
    return operations.settings.apply(call.context).then([](const Result<> &) {
        return Result<QJsonValue>(QJsonObject());
    });
}

Reply configList(StandaloneOperations &operations, const Call & /*call*/)
{
    return replyWith(operations.settings.values());
}

Reply configGet(StandaloneOperations &operations, const Call &call)
{
    return replyWith(operations.settings.value(call.text(u"key")));
}

Reply configSet(StandaloneOperations &operations, const Call &call)
{
    return changeSetting(operations, call, call.text(u"value"));
}

Reply configUnset(StandaloneOperations &operations, const Call &call)
{
    return changeSetting(operations, call, std::nullopt);
}

Reply envList(StandaloneOperations &operations, const Call &call)
{
    return replyWith(operations.variables.ofCase(call.text(u"case")).describe({}, call.context));
}

Reply envSet(StandaloneOperations &operations, const Call &call)
{
    const QStringList words = call.words(u"words");
    if (words.size() % 2 != 0)
        return failed<QJsonValue>(
            {ErrorCode::InvalidArgument, u"Give each NAME its VALUE, as a word of its own."_s});
    rea::VariableChanges changes;
    for (qsizetype at = 0; at < words.size(); at += 2)
        changes.insert(words[at], words[at + 1]);
    return changeVariables(operations, call, changes);
}

Reply envUnset(StandaloneOperations &operations, const Call &call)
{
    rea::VariableChanges changes;
    for (const QString &name : call.words(u"words"))
        changes.insert(name, std::nullopt);
    return changeVariables(operations, call, changes);
}

} // namespace app::control
