#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <thread>

namespace app {

/// Runs jobs one after another, in the order in which they were given. It has a thread only while
/// there is work, and until it has rested for a moment. Any thread may give it a job.
class SerialWorker
{
public:
    using Job = std::function<void()>;

    /// These run on the worker's thread.
    struct Hooks
    {
        Job afterJob = [] {};
        /// Called for each two seconds without a job. The thread ends unless it returns true.
        std::function<bool()> whenResting = [] { return false; };
        Job beforeEnd = [] {}; ///< Releases what only that thread may use.
    };

    explicit SerialWorker(Hooks hooks)
        : m_hooks(std::move(hooks))
    {
    }
    SerialWorker(const SerialWorker &) = delete;
    SerialWorker &operator=(const SerialWorker &) = delete;
    /// Waits for the jobs that are left.
    ~SerialWorker();

    void post(Job job);
    bool hasJobs() const;

private:
    void run();

    const Hooks m_hooks;
    mutable std::mutex m_mutex;
    std::condition_variable m_wakeUp;
    std::deque<Job> m_jobs;
    bool m_isRunning = false;
    bool m_isClosing = false;
    std::thread m_thread;
};

} // namespace app
