#pragma once

#include "bridge/session/session_info.h"

#include <map>

namespace bridge {

/// A session's calls: all that run, and the latest that have ended. It holds no bodies.
class CallLog
{
public:
    /// Gives the call's number.
    quint64 begin(const Message &request);
    void noteProgress(quint64 number, const Progress &progress);
    void noteError(quint64 number, const QString &code);
    void end(quint64 number, CallOutcome outcome, qsizetype replyBytes = 0);

    /// Of a call that runs.
    QString toolOf(quint64 number) const;
    /// The one that has run longest.
    std::optional<CallInfo> current() const;
    /// Oldest first.
    QList<CallInfo> all() const;

private:
    std::map<quint64, CallInfo> m_running;
    std::map<quint64, CallInfo> m_ended;
    quint64 m_lastNumber = 0;
};

} // namespace bridge
