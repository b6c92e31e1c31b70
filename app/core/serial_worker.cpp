#include "app/core/serial_worker.h"

#include "bridge/process/os.h"

#include <utility>

using namespace std::chrono_literals;

namespace app {

SerialWorker::~SerialWorker()
{
    std::unique_lock lock(m_mutex);
    m_isClosing = true;
    lock.unlock();
    m_wakeUp.notify_one();
    if (m_thread.joinable())
        m_thread.join();
}

void SerialWorker::post(Job job)
{
    const std::lock_guard lock(m_mutex);
    m_jobs.push_back(std::move(job));
    if (m_isRunning)
        return m_wakeUp.notify_one();
    if (m_thread.joinable())
        m_thread.join(); // It has nothing left to do but return.
    try {
        m_thread = std::thread(&SerialWorker::run, this);
        m_isRunning = true;
    } catch (const std::system_error &) {
        // The system has no thread to spare. The job waits, and the next one tries again.
    }
}

bool SerialWorker::hasJobs() const
{
    const std::lock_guard lock(m_mutex);
    return !m_jobs.empty();
}

void SerialWorker::run()
{
    bridge::os::useEnglishMessages();
    std::unique_lock lock(m_mutex);
    while (true) {
        m_wakeUp.wait_for(lock, 2s, [this] { return !m_jobs.empty() || m_isClosing; });
        const bool isClosing = m_isClosing;
        Job job;
        if (!m_jobs.empty()) {
            job = std::move(m_jobs.front());
            m_jobs.pop_front();
        }
        lock.unlock();
        const bool goesOn = job || (m_hooks.whenResting() && !isClosing);
        if (job) {
            std::exchange(job, {})();
            m_hooks.afterJob();
        }
        if (!goesOn)
            m_hooks.beforeEnd();
        lock.lock();
        if (!goesOn && m_jobs.empty())
            break;
    }
    m_isRunning = false;
}

} // namespace app
