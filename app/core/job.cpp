#include "app/core/job.h"

#include <atomic>
#include <mutex>

namespace app {

struct Progress::State
{
    std::atomic<bool> isCancelled = false;
    std::atomic<int> percent = -1;
    std::mutex mutex; ///< It guards the step.
    bridge::Text step;
};

Progress::Progress()
    : m_state(std::make_shared<State>())
{
}

void Progress::begin(const bridge::Text &step) const
{
    const std::lock_guard lock(m_state->mutex);
    m_state->step = step;
    m_state->percent = -1;
}

bridge::Result<> Progress::advance(qint64 done, qint64 total) const
{
    if (m_state->isCancelled)
        return bridge::failure(bridge::ErrorCode::Cancelled,
                               trText("It was cancelled, and nothing has changed."));
    if (total > 0)
        m_state->percent = static_cast<int>(100 * std::min(done, total) / total);
    return {};
}

Job::Job(QObject *parent)
    : QObject(parent)
{
    m_nextLook.callOnTimeout(this, [this, told = std::pair(bridge::Text(), -1)]() mutable {
        std::unique_lock lock(m_progress.m_state->mutex);
        const std::pair<bridge::Text, int> now(m_progress.m_state->step,
                                               m_progress.m_state->percent);
        lock.unlock();
        if (std::exchange(told, now) != now)
            emit progressed(now.first, now.second);
    });
    m_nextLook.start(std::chrono::milliseconds(200));
}

void Job::cancel()
{
    m_progress.m_state->isCancelled = true;
}

} // namespace app
