#pragma once

#include "bridge/base/scheduler.h"
#include "bridge/session/session_info.h"

#include <map>

namespace bridge {

CallOutcome outcomeOf(const Message &reply);

/// Records a session's running calls, and the most recent ones that have ended. It holds no message
/// bodies.
class CallLog
{
public:
    explicit CallLog(const Scheduler &scheduler)
        : m_scheduler(scheduler)
    {
    }

    /// Records the start of a call, and returns the call's number.
    quint64 begin(const Message &request);
    /// Returns a number that no other call of the session gets.
    quint64 nextNumber() { return ++m_lastNumber; }
    void noteProgress(quint64 number, const Progress &progress);
    void end(quint64 number, CallOutcome outcome, qsizetype replyBytes = 0,
             const QString &errorCode = {});

    /// The call must be running.
    CallInfo running(quint64 number) const { return m_running.at(number); }
    /// The running call that began first.
    std::optional<CallInfo> current() const;
    /// Lists the calls, oldest first. Each of `others` takes the place that its number gives it.
    QList<CallInfo> all(const QList<CallInfo> &others = {}) const;

private:
    const Scheduler &m_scheduler;
    std::map<quint64, CallInfo> m_running;
    std::map<quint64, CallInfo> m_ended;
    quint64 m_lastNumber = 0;
};

} // namespace bridge
