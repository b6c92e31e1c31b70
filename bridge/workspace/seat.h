#pragma once

#include "bridge/model/context.h"
#include "bridge/protocol/handshake.h"
#include "bridge/workspace/session_row.h"

#include <QPointer>

namespace bridge {

class CaseWork;
class Workspace;

/// A session's place in its workspace: who the client is, and which REA serves it now. The session
/// and its stages reach that REA only through the seat, so they needn't notice when it is replaced.
class Seat : public QObject
{
    Q_OBJECT

public:
    /// What a REA and a case need to know about the client. The session keeps it up to date.
    struct Client
    {
        CaseClient identity;
        Handshake handshake;
        Logger logger;
        QJsonObject startFields; ///< Log lines about the start of its first REA carry these.
    };

    /// `request` says how the client wants its REA started.
    Seat(SessionRow &session, Workspace &workspace, LaunchRequest request);

    // What the session and its stages call.

    /// Asks for a REA of its own, unless it has one or has asked already.
    void requestInstance();
    /// Keeps a request that no REA has, such as a subscription that was confirmed from the cache.
    /// The seat's next REA is sent it.
    void carry(Call &call);
    /// Stops a REA that has had no tool call. The requests that it had open are carried.
    void dropInstance();
    /// Notes the present REA's reply to `tools/list`, so that it needn't be asked for that again.
    void noteListedTools(const QByteArray &reply) { m_listedTools = reply; }
    /// Sends the client a notification in REA's place.
    void tell(const QByteArray &notification) { emit received({.bytes = notification}); }

    SessionRow &session() const { return m_session; }
    Workspace &workspace() const { return m_workspace; }
    const Context &context() const;
    const LaunchRequest &request() const { return m_request; }
    Client &client() { return m_client; }
    const Client &client() const { return m_client; }
    /// Returns null if it has no REA.
    Instance *instance() const;
    /// Returns null unless its REA has work in a case.
    CaseWork *work() const;
    bool isReady() const;
    /// Whether a REA is being found or started for it.
    bool isWaiting() const { return m_isSeeking || (instance() && !isReady()); }

signals:
    /// Emitted by `requestInstance`. The registry responds with a REA, or refuses the session.
    void needsInstance();
    /// Emitted when it has got a REA, which may not be ready yet, or has dropped one.
    void moved();
    /// Emitted when its REA can take calls. `answer` is that REA's answer to the client's
    /// `initialize`, if it has just been sent one.
    void ready(const std::optional<bridge::Message> &answer);
    /// Emitted when it has a REA with work in its case. A parked REA may have changed its lists,
    /// and `missedChanges` are the notifications that said so.
    void workBegan(const QSet<QString> &missedChanges);
    /// Emitted for each call of the host's own that must pass this session's guard.
    void needsGuard(const bridge::CallPtr &call);

    // These pass on the signals of its present REA.

    void changed();
    void unblocked();
    void refusedHandshake(const bridge::Message &answer);
    void receiving(qsizetype bytes);
    void received(const bridge::Message &message);
    void draining();
    void ended(const bridge::SessionEnd &end);

private:
    friend class Workspace;

    void attach(Instance &instance);
    void disconnectInstance();
    void onReady(const std::optional<Message> &answer);
    void fetchCallsForGuard();

    SessionRow &m_session;
    Workspace &m_workspace;
    const LaunchRequest m_request;
    Client m_client;
    QPointer<Instance> m_instance;
    bool m_isSeeking = false; ///< It waits for a slot, or for the search for a parked REA.
    QList<CallPtr> m_carried;
    QByteArray m_listedTools;
};

} // namespace bridge
