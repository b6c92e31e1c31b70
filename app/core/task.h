#pragma once

#include "bridge/base/task.h"
#include "bridge/process/off_thread.h"

/// Helpers that make and chain futures, by the rules in bridge/base/task.h.
namespace app {

using bridge::futureOf;
using bridge::Task;

/// Returns a future that has already finished with `value`.
template <typename T>
QFuture<T> finished(const T &value)
{
    return futureOf<T>([&value](const auto &done) { done(value); });
}

template <typename T = void>
Task<T> failed(const bridge::Error &error)
{
    return finished<bridge::Result<T>>(bridge::failure(error));
}

/// Runs `work` on a thread of its own. `work` must use only what it has captured by value.
template <typename Work>
auto inBackground(QObject *context, Work work)
{
    return futureOf<std::invoke_result_t<Work>>(
        [&](const auto &done) { bridge::offThread(context, std::move(work), done); });
}

/// Chains two tasks: when `task` succeeds, `next` gets its value and starts the second task. If
/// `task` fails, `next` is skipped and the error is passed on.
template <typename T, typename Next>
auto andThen(Task<T> task, Next next)
{
    using NextTask = std::invoke_result_t<Next, const T &>;
    using NextResult = decltype(std::declval<NextTask>().result());
    return task
        .then([next](const bridge::Result<T> &result) {
            return result ? next(*result) : finished<NextResult>(bridge::failure(result.error()));
        })
        .unwrap();
}

/// Converts the task's value. An error passes through.
template <typename T, typename Convert>
auto mapValue(Task<T> task, Convert convert)
{
    return task.then([convert](const bridge::Result<T> &result) { return result.map(convert); });
}

} // namespace app
