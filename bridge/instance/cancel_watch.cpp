#include "bridge/instance/cancel_watch.h"

using namespace std::chrono_literals;

namespace bridge {

CancelWatch::CancelWatch(ChildProcess &child, Scheduler &scheduler)
    : m_child(child)
    , m_timer(scheduler.makeTimer([this] { measure(); }))
{
}

void CancelWatch::start()
{
    stop();
    m_isWatching = true;
    // The delay lets REA act on the cancel, and turns a burst of cancels into one reading.
    m_timer->start(200ms);
}

void CancelWatch::stop()
{
    m_timer->stop();
    m_isWatching = false;
    ++m_run;
    m_previous.reset();
    m_quietReadings = 0;
    setComputing(false);
}

void CancelWatch::measure()
{
    m_child.measureCpu(this, [this, run = m_run](const CpuReading &reading) {
        if (run == m_run)
            compare(reading);
    });
}

void CancelWatch::compare(const CpuReading &reading)
{
    // An idle Node.js or JVM uses far less than a tenth of a core. One quiet reading may be only a
    // wait for the disk, so it takes two to end the watch.
    constexpr int partsOfCore = 10;
    constexpr int quietReadingsToEnd = 2;
    if (const std::optional<CpuReading> previous = std::exchange(m_previous, reading)) {
        const bool isBusy =
            (reading.used - previous->used) * partsOfCore > reading.at - previous->at;
        m_quietReadings = isBusy ? 0 : m_quietReadings + 1;
        if (isBusy)
            setComputing(true);
    }
    if (m_quietReadings == quietReadingsToEnd)
        stop();
    else
        m_timer->start(m_isComputing ? 1s : 500ms);
}

void CancelWatch::setComputing(bool isComputing)
{
    if (std::exchange(m_isComputing, isComputing) != isComputing)
        emit changed();
}

} // namespace bridge
