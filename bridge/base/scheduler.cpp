#include "bridge/base/scheduler.h"

#include <QTimer>

namespace bridge {
namespace {

class EventLoopTimer : public Timer
{
public:
    explicit EventLoopTimer(std::function<void()> onTimeout)
    {
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer); // Qt's default type may fire 5% early.
        m_timer.callOnTimeout(std::move(onTimeout));
    }

    void start(std::chrono::milliseconds delay) override { m_timer.start(delay); }
    void stop() override { m_timer.stop(); }
    bool isActive() const override { return m_timer.isActive(); }

private:
    QTimer m_timer;
};

} // namespace

std::unique_ptr<Timer> EventLoopScheduler::makeTimer(std::function<void()> onTimeout)
{
    return std::make_unique<EventLoopTimer>(std::move(onTimeout));
}

void EventLoopScheduler::callAfter(std::chrono::milliseconds delay, QObject *context,
                                   std::function<void()> job)
{
    QTimer::singleShot(delay, context, std::move(job));
}

} // namespace bridge
