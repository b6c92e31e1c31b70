#pragma once

#include "app/core/task.h"

#include <QEventLoop>

namespace app::cli {

/// Calls `start(context)`, runs the event loop until the future that it returned has finished, and
/// returns the future's value. Only the command line may use this, because a host must never block.
template <typename Start>
auto await(Start start)
{
    QEventLoop loop;
    auto future = start(&loop);
    using Value = decltype(future.result());
    std::optional<Value> value;
    future.then([&](const Value &given) {
        value = given;
        loop.quit();
    });
    while (!value)
        loop.exec();
    return *value;
}

/// Like `await`, for work that reports through a callback: it calls `start(context, done)`.
template <typename T, typename Start>
T awaitCallback(Start start)
{
    return await([&start](QObject *context) {
        return futureOf<T>([&](const auto &done) { start(context, done); });
    });
}

} // namespace app::cli
