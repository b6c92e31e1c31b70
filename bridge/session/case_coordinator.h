#pragma once

#include "bridge/protocol/listing_request.h"
#include "bridge/session/session_policy.h"

namespace bridge {

class CaseInstance;
class Session;

/// Decides what becomes of a case's REAs as its clients come and go: which REA is parked, which
/// client gets a parked one, and which gets the saved state.
class CaseCoordinator
{
public:
    /// `sessions` is the registry's list. Both references must outlive the coordinator.
    CaseCoordinator(const QList<Session *> &sessions, const SessionPolicy &policy)
        : m_sessions(sessions)
        , m_policy(policy)
    {
    }

    /// Parks the REA of a session that has just ended. Returns false if it must be stopped.
    static bool park(Session &session);

    /// Ends the case's sessions whose clients have gone without a word, which parks their REAs.
    void parkAbandoned(const QString &caseName) const;
    bool hasParked(const QString &caseName) const { return !parkedIn(caseName).isEmpty(); }
    /// Returns the parked session whose REA can serve this one, or null. `launch` and `fingerprint`
    /// say how the session's own REA would be started.
    Session *findParked(const Session &session, const LaunchRequest &launch,
                        const QByteArray &fingerprint, const std::optional<ClientKind> &kind) const;
    /// Readies the session's own REA for its first tool call. That REA gets the saved state, unless
    /// another client is working in the case and nothing is parked.
    void beginWork(Session &session, const std::optional<ClientKind> &kind,
                   const QByteArray &listedTools) const;
    /// The kind of client that the case's most recently parked REA can be handed to.
    std::optional<ClientKind> parkedKind(const QString &caseName) const;

    /// Stops the case's parked REAs, and keeps its other REAs from being parked. `done` is called
    /// when every REA of the case that is stopping has gone, unless `context` is destroyed first.
    void reset(const QString &caseName, QObject *context, const std::function<void()> &done) const;
    /// Ends the sessions whose case has been removed.
    void endOrphans() const;

private:
    /// Lists the sessions whose REAs have work in the case.
    QList<Session *> workingIn(const QString &caseName) const;
    /// Lists the case's parked sessions. Those whose REA has served this connector come first, and
    /// otherwise the most recently parked.
    QList<Session *> parkedIn(const QString &caseName, const QString &connectorId = {}) const;

    const QList<Session *> &m_sessions;
    const SessionPolicy &m_policy;
};

} // namespace bridge
