#pragma once

#include "bridge/base/result.h"
#include "bridge/process/off_thread.h"

#include <QFuture>
#include <QPromise>

#include <memory>

/// Helpers for work that ends later, and that is chained with `QFuture::then`.
///
/// Every function that returns such a future takes a `context`, which owns the work. The future
/// finishes on the context's thread. If the context dies first, the future is cancelled and no
/// continuation runs, so a continuation may use its context freely.
namespace app {

/// Work that ends later, with a value or an error.
template <typename T = void>
using Task = QFuture<bridge::Result<T>>;

/// Turns a function that reports through a callback into a future. `start` gets that callback.
template <typename T, typename Start>
QFuture<T> futureOf(Start start)
{
    const auto promise = std::make_shared<QPromise<T>>();
    promise->start();
    QFuture<T> future = promise->future();
    start([promise](const T &value) {
        // A continuation may delete the object that holds this callback.
        const std::shared_ptr<QPromise<T>> kept = promise; // NOLINT(performance-*)
        kept->addResult(value);
        kept->finish();
    });
    return future;
}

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
