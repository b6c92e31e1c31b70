#pragma once

#include "app/control/call.h"
#include "app/control/case_json.h"
#include "app/control/host_json.h"
#include "app/control/rea_json.h"

/// These helpers turn an operation's result into a handler's reply.
namespace app::control {

/// The reply of a command that has nothing to report.
inline Reply emptyReply()
{
    return finished<bridge::Result<QJsonValue>>(QJsonObject());
}

template <typename T>
bridge::Result<QJsonValue> resultAsJson(const bridge::Result<T> &result)
{
    return result.map([](const T &value) { return QJsonValue(toJson(value)); });
}

template <typename T>
Reply replyWith(const bridge::Result<T> &result)
{
    return finished(resultAsJson(result));
}

template <typename T>
Reply replyWith(Task<T> task)
{
    return task.then([](const bridge::Result<T> &result) { return resultAsJson(result); });
}

/// Replies with what `report` gives, once a change has been saved and applied.
inline Reply replyAfter(const Task<Saved> &change, const std::function<Reply()> &report)
{
    return andThen(change, [report](const Saved &saved) {
        if (!saved.notApplied)
            return report();
        return failed<QJsonValue>(
            {bridge::ErrorCode::NotApplied,
             bridge::Text(QStringLiteral("Saved, but the running host couldn't apply it. %1"))
                 .arg(*saved.notApplied)});
    });
}

} // namespace app::control
