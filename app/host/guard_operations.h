#pragma once

#include "app/core/task.h"
#include "bridge/model/session_info.h"

#include <QJsonValue>

namespace app {

class Host;

/// A call that waits for the user's answer, and the session that has made it.
struct PendingCall
{
    bridge::Approval approval;
    bridge::SessionInfo session;

    /// Returns the calls that wait in these sessions, the one that has waited longest first.
    static QList<PendingCall> in(const QList<bridge::SessionInfo> &sessions);

    /// Returns the arguments as REA will read them, with escapes decoded and only the last of a
    /// repeated key. Nothing is redacted or cut. It is undefined if Qt can't read the call, which
    /// must then be shown as it came.
    QJsonValue arguments() const;
    std::chrono::seconds timeLeft() const;
};

/// Answers the calls that a rule holds for the user, and pauses sessions.
class GuardOperations
{
public:
    explicit GuardOperations(Host &host)
        : m_host(host)
    {
    }

    QFuture<QList<PendingCall>> pendingCalls(QObject *context) const;
    Task<bridge::Approval> answer(const QString &approvalId, bridge::Approval::Answer answer,
                                  QObject *context) const;

    /// `id` is a session's id, or a unique prefix of it. Returns the session as it is afterwards.
    Task<bridge::SessionInfo> pause(const QString &id, bool isPaused, QObject *context) const;
    /// Pauses or resumes every session, and those to come, in later hosts too.
    Task<> pauseAll(bool isPaused, QObject *context) const;

private:
    Host &m_host;
};

} // namespace app
