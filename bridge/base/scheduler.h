#pragma once

#include "bridge/base/clock.h"

#include <QObject>

#include <functional>
#include <memory>

namespace bridge {

/// A timer that fires once for each `start`, and never early. Destroying it stops it.
class Timer
{
    Q_DISABLE_COPY_MOVE(Timer)

public:
    Timer() = default;
    virtual ~Timer() = default;

    /// Starting a timer that is already active restarts it.
    virtual void start(std::chrono::milliseconds delay) = 0;
    virtual void stop() = 0;
    virtual bool isActive() const = 0;
};

/// Tells the time and runs timers. Code that is given a Scheduler can be tested with one whose time
/// the test moves, so that the test doesn't have to sleep.
class Scheduler
{
    Q_DISABLE_COPY_MOVE(Scheduler)

public:
    Scheduler() = default;
    virtual ~Scheduler() = default;

    virtual Clock::time_point now() const = 0;
    virtual std::unique_ptr<Timer> makeTimer(std::function<void()> onTimeout) = 0;
    /// Calls `job` once after about `delay`, unless `context` is destroyed first. Even with no
    /// delay, the call never comes from within this function.
    virtual void callAfter(std::chrono::milliseconds delay, QObject *context,
                           std::function<void()> job) = 0;
};

/// The real time, with timers that run on the event loop of the thread that makes them.
class EventLoopScheduler : public Scheduler
{
public:
    Clock::time_point now() const override { return Clock::now(); }
    std::unique_ptr<Timer> makeTimer(std::function<void()> onTimeout) override;
    void callAfter(std::chrono::milliseconds delay, QObject *context,
                   std::function<void()> job) override;
};

} // namespace bridge
