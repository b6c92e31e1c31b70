#pragma once

#include <functional>
#include <memory>
#include <optional>

class QObject;

namespace bridge {

/// Returns a function that any thread may call once. `done` then runs on `context`'s thread, unless
/// `context` has died. Call this on that thread.
std::function<void()> callbackOn(QObject *context, std::function<void()> done);

/// The untyped form of `offThread`.
void runOffThread(QObject *context, std::function<void()> work, std::function<void()> done);

/// Does `work` on a thread of its own, and gives its value to `done` on `context`'s thread, unless
/// `context` dies first. `work` must use only what it has captured by value, which is destroyed
/// before `done` is called.
template <typename Work, typename Done>
void offThread(QObject *context, Work work, Done done)
{
    const auto value = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
    runOffThread(
        context, [value, work = std::move(work)] { value->emplace(work()); },
        [value, done = std::move(done)] { done(**value); });
}

} // namespace bridge
