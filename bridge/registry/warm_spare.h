#pragma once

#include "bridge/base/scheduler.h"
#include "bridge/model/session_info.h"

namespace bridge {

class Instance;

/// Keeps track of the warm spare: an instance that is started ahead and has no session, so that a
/// new session needn't wait for REA to start. After a spare dies, this says when to try again.
class WarmSpare : public QObject
{
    Q_OBJECT

public:
    explicit WarmSpare(Scheduler &scheduler);

    /// Returns the spare, or null if there is none.
    Instance *instance() const { return m_instance; }
    /// Whether the last spare died so recently that no other should be started yet.
    bool isBackingOff() const { return m_backOff->isActive(); }

    /// Launches `instance` as the spare.
    void launch(Instance &instance);
    /// Hands the running spare over to the caller. Returns null if there is none.
    Instance *take();
    /// Stops the spare, and resets the delay that the deaths of earlier spares have built up.
    void discard();

signals:
    void backOffEnded();

private:
    void onDied(const SessionEnd &end);

    Scheduler &m_scheduler;
    Instance *m_instance = nullptr;
    Clock::time_point m_launchedAt;
    std::chrono::seconds m_lastDelay{};
    std::unique_ptr<Timer> m_backOff;
};

} // namespace bridge
