#pragma once

#include "bridge/base/scheduler.h"

#include <QPointer>

#include <map>

/// A Scheduler whose time moves only when the test says so.
class FakeScheduler : public bridge::Scheduler
{
public:
    /// Moves the time forward, and runs each job that falls due at its own moment.
    void advance(bridge::Clock::duration by)
    {
        const bridge::Clock::time_point target = m_now + by;
        while (!m_jobs.empty() && m_jobs.begin()->first <= target) {
            const auto job = m_jobs.extract(m_jobs.begin());
            m_now = job.key();
            job.mapped()();
        }
        m_now = target;
    }

    bridge::Clock::time_point now() const override { return m_now; }

    std::unique_ptr<bridge::Timer> makeTimer(std::function<void()> onTimeout) override
    {
        return std::make_unique<FakeTimer>(*this, std::move(onTimeout));
    }

    void callAfter(std::chrono::milliseconds delay, QObject *context,
                   std::function<void()> job) override
    {
        m_jobs.emplace(m_now + delay, [alive = QPointer(context), job = std::move(job)] {
            if (alive)
                job();
        });
    }

private:
    class FakeTimer : public bridge::Timer
    {
    public:
        FakeTimer(FakeScheduler &scheduler, std::function<void()> onTimeout)
            : m_scheduler(scheduler)
            , m_onTimeout(std::move(onTimeout))
        {
        }

        void start(std::chrono::milliseconds delay) override
        {
            m_run = std::make_unique<QObject>();
            m_scheduler.callAfter(delay, m_run.get(), [this] {
                stop();
                m_onTimeout();
            });
        }

        void stop() override { m_run.reset(); }
        bool isActive() const override { return m_run != nullptr; }

    private:
        FakeScheduler &m_scheduler;
        std::function<void()> m_onTimeout;
        std::unique_ptr<QObject> m_run; ///< Destroying it calls off the job of the last `start`.
    };

    bridge::Clock::time_point m_now{std::chrono::hours(1)};
    std::multimap<bridge::Clock::time_point, std::function<void()>> m_jobs;
};
