#pragma once

#include <QThread>

#include <memory>
#include <optional>

namespace app {

/// Does `work` on a thread of its own, and gives its value to `done` on `context`'s thread, unless
/// `context` dies first. `work` must use only what it has captured by value.
template <typename Work, typename Done>
void offThread(QObject *context, Work work, Done done)
{
    const auto value = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
    QThread *thread = QThread::create([value, work = std::move(work)] { *value = work(); });
    QObject::connect(thread, &QThread::finished, context,
                     [value, done = std::move(done)] { done(**value); });
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
}

} // namespace app
