#pragma once

#include "bridge/model/case_hooks.h"
#include "bridge/model/idle_timer.h"

namespace bridge {

/// Decides when one REA's Evidence is saved: soon after it may have changed, and at once when
/// something waits for that.
class SaveSchedule : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::SaveSchedule)

public:
    SaveSchedule(StateSaver &saver, Scheduler &scheduler);

    /// Notes that a tool call has ended, and may have added Evidence.
    void noteChange();
    /// Saves whatever isn't saved, a failed save included, and returns false if there is nothing.
    /// Otherwise `waitEnded` follows, once the save is over or has taken too long.
    bool flush();
    /// Starts no more saves. Evidence that is still unsaved counts as a problem.
    void stop();

    /// Why the last save failed. It is empty if it didn't.
    const Text &problem() const { return m_problem; }

signals:
    void problemChanged();
    void saved();
    void waitEnded();

private:
    void save();
    void onSaved(const Text &problem);
    void setProblem(const Text &problem);

    StateSaver &m_saver;
    Scheduler &m_scheduler;
    IdleTimer m_quiet;
    std::unique_ptr<Timer> m_wait; ///< It runs while something waits for a save.
    std::optional<Clock::time_point> m_unsavedSince;
    bool m_isSaving = false;
    bool m_isStopped = false;
    Text m_problem;
};

} // namespace bridge
