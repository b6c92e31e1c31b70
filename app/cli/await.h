#pragma once

#include <QEventLoop>

#include <optional>

namespace app {

/// Runs the event loop until `start(context, done)` has called `done`, and gives that value. For
/// the command line alone: a host never waits.
template <typename T, typename Start>
T await(Start start)
{
    std::optional<T> value;
    QEventLoop loop;
    start(&loop, [&](const T &given) {
        value = given;
        loop.quit();
    });
    while (!value)
        loop.exec();
    return *value;
}

} // namespace app
