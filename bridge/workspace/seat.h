#pragma once

#include "bridge/model/context.h"
#include "bridge/model/session_log.h"
#include "bridge/protocol/handshake.h"
#include "bridge/workspace/session_row.h"

#include <QPointer>

namespace bridge {

class Chat;
class Workspace;

/// A session's place in its workspace: who the client is, and which REA serves it now. The session
/// and its stages reach that REA only through the seat, so they needn't notice when it is replaced.
///
/// The REA is the session's *own*, and has its handshake. In a case that holds only until its first
/// tool call. From then on the seat has a Chat, whose REAs belong to the case.
class Seat : public QObject
{
    Q_OBJECT

public:
    /// What a REA and a case need to know about the client. The session keeps it up to date.
    struct Client
    {
        CaseClient identity;
        Handshake handshake;
        SessionIds ids;
        Logger logger;
        QJsonObject startFields; ///< Log lines about the start of its first REA carry these.
        /// Its current sample. Before its first tool call, that is known only if it has come back.
        std::optional<Sample> sample;
        QList<Message> earlySetUp; ///< The set-up requests that it made before that call.
        /// It has no folder to go by, and so follows the samples that it opens.
        bool followsSamples = false;
    };

    /// `request` says how the client wants its REA started.
    Seat(SessionRow &session, Workspace &workspace, LaunchRequest request);
    ~Seat() override;

    // What the session and its stages call.

    /// Asks for a REA of its own, unless it has one or has asked already.
    void requestInstance();
    /// Keeps a request that no REA has, such as a subscription that was confirmed from the cache.
    /// The seat's next REA is sent it.
    void carry(Call &call);
    /// Stops a REA that has had no tool call. The requests that it had open are carried.
    void dropInstance();
    /// Makes the Chat. The session's own REA, if it has one, goes to the case.
    void beginWork();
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
    /// Returns the REA that its row shows, or null if there is none.
    Instance *instance() const;
    /// Returns the REA that has its handshake, or null if none is serving.
    Instance *ownRea() const;
    /// Returns null unless it has begun to work in a case.
    Chat *chat() const { return m_chat.get(); }
    bool isReady() const;
    /// Whether a REA of its own is being found or started.
    bool isWaiting() const { return m_isSeeking || (!m_instance.isNull() && !isReady()); }

signals:
    /// Emitted by `requestInstance`. The registry responds with a REA, or refuses the session.
    void needsInstance();
    /// Emitted when it has got a REA, which may not be ready yet, or has dropped one.
    void moved();
    /// Emitted when its REA can take calls. `answer` is that REA's answer to the client's
    /// `initialize`, if it has just been sent one.
    void ready(const std::optional<bridge::Message> &answer);
    /// Emitted when it has got its Chat.
    void workBegan();
    /// Emitted for each call that the bridge makes for this session, and that must pass its stages.
    void needsStages(const bridge::CallPtr &call);
    /// Emitted for each notification from the shared REA of the chat's sample.
    void heard(const bridge::Message &notification);
    /// Emitted before the client hears of that change, so that a connector can remember it.
    void sampleChanged(const bridge::Sample &sample);
    /// Emitted when the session must end, so that its connector comes back in this case.
    void wantsCase(const QString &name);

    // These pass on the signals of its own REA.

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

    SessionRow &m_session;
    Workspace &m_workspace;
    const LaunchRequest m_request;
    Client m_client;
    QPointer<Instance> m_instance;
    bool m_isSeeking = false; ///< It waits for a slot.
    QList<CallPtr> m_carried;
    QByteArray m_listedTools;
    std::unique_ptr<Chat> m_chat;
};

} // namespace bridge
