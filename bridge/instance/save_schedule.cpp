#include "bridge/instance/save_schedule.h"

#include "bridge/base/fixed_limits.h"

namespace bridge {

SaveSchedule::SaveSchedule(StateSaver &saver, Scheduler &scheduler)
    : m_saver(saver)
    , m_scheduler(scheduler)
    , m_quiet(scheduler, [this] { save(); })
    , m_wait(scheduler.makeTimer([this] {
        setProblem(trText("REA didn't save its Evidence within %1 s.")
                       .arg(QString::number(limits::saveWait.count())));
        m_saver.noteOverdue(m_problem);
        emit waitEnded();
    }))
{
}

void SaveSchedule::noteChange()
{
    const Clock::time_point now = m_scheduler.now();
    m_unsavedSince = m_unsavedSince.value_or(now);
    if (now + limits::quietBeforeSave <= *m_unsavedSince + limits::longestUnsavedTime)
        m_quiet.stop();
    m_quiet.run(limits::quietBeforeSave);
}

bool SaveSchedule::flush()
{
    if (!m_unsavedSince && !m_isSaving && m_problem.isEmpty())
        return false;
    if (!m_wait->isActive())
        m_wait->start(limits::saveWait);
    save();
    return true;
}

void SaveSchedule::stop()
{
    if (!std::exchange(m_isStopped, true) && (m_unsavedSince || m_isSaving) && m_problem.isEmpty())
        setProblem(trText("REA ended before its latest Evidence was saved."));
    m_wait->stop();
}

void SaveSchedule::save()
{
    if (m_isStopped || std::exchange(m_isSaving, true))
        return;
    m_quiet.stop();
    m_unsavedSince.reset();
    m_saver.save([this](const Text &problem) {
        m_scheduler.callAfter({}, this, [this, problem] { onSaved(problem); });
    });
}

void SaveSchedule::onSaved(const Text &problem)
{
    m_isSaving = false;
    if (m_isStopped)
        return;
    setProblem(problem);
    emit saved();
    // A call that ended during the save needs another. If its time has come already, or something
    // waits for it, that starts now.
    if (m_unsavedSince && (m_wait->isActive() || !m_quiet.deadline()))
        return save();
    if (m_wait->isActive()) {
        m_wait->stop();
        emit waitEnded();
    }
}

void SaveSchedule::setProblem(const Text &problem)
{
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

} // namespace bridge
