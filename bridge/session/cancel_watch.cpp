#include "bridge/session/cancel_watch.h"

#include "bridge/process/off_thread.h"
#include "bridge/process/process_tree.h"

using namespace std::chrono_literals;

namespace bridge {

CancelWatch::CancelWatch()
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &CancelWatch::read);
}

void CancelWatch::start(qint64 rootPid)
{
    stop();
    m_rootPid = rootPid;
    // The delay lets REA act on the cancel, and turns a burst of cancels into one reading.
    if (isWatching())
        m_timer.start(200ms);
}

void CancelWatch::stop()
{
    m_timer.stop();
    m_rootPid = 0;
    ++m_run;
    m_previous.reset();
    m_quietReadings = 0;
    setComputing(false);
}

void CancelWatch::read()
{
    offThread(
        this,
        [root = m_rootPid] {
            Reading reading{Clock::now()};
            for (const ProcessSample &process : sampleProcessTree(root))
                reading.cpuTime += process.cpuTime + process.reapedCpuTime;
            return reading;
        },
        [this, run = m_run](const Reading &reading) {
            if (run == m_run)
                compare(reading);
        });
}

void CancelWatch::compare(const Reading &reading)
{
    // A resting Node.js or JVM uses far less than a tenth of a core. One quiet reading may be only
    // a wait for the disk, so it takes two to end the watch.
    constexpr int partsOfCore = 10;
    constexpr int quietReadingsToEnd = 2;
    if (const std::optional<Reading> previous = std::exchange(m_previous, reading)) {
        const bool isBusy =
            (reading.cpuTime - previous->cpuTime) * partsOfCore > reading.at - previous->at;
        m_quietReadings = isBusy ? 0 : m_quietReadings + 1;
        if (isBusy)
            setComputing(true);
    }
    if (m_quietReadings == quietReadingsToEnd)
        stop();
    else
        m_timer.start(m_isComputing ? 1s : 500ms);
}

void CancelWatch::setComputing(bool isComputing)
{
    if (std::exchange(m_isComputing, isComputing) != isComputing)
        emit changed();
}

} // namespace bridge
