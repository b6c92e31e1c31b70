#pragma once

#include "bridge/base/result.h"

#include <QFuture>
#include <QPromise>

#include <memory>

/// Work that ends later is a future, and is chained with `QFuture::then`.
///
/// Every function that returns such a future takes a `context`, which owns the work. The future
/// finishes on the context's thread. If the context dies first, the future is cancelled and no
/// continuation runs, so a continuation may use its context freely.
namespace bridge {

/// Work that ends later, with a value or an error.
template <typename T = void>
using Task = QFuture<Result<T>>;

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

} // namespace bridge
