#pragma once

#include "bridge/instance/cancel_watch.h"
#include "bridge/instance/own_requests.h"
#include "bridge/instance/sharing.h"
#include "bridge/model/context.h"

namespace bridge {

class CaseWork;
class ReaProcess;

/// The traffic with one REA that is serving. It sends calls and cancels them, and gives each of
/// REA's messages to the call or the client that it is for. It knows clients only by their ids.
class ReaCalls : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::ReaCalls)

public:
    ReaCalls(ReaProcess &process, const Context &context);

    // For the clients.

    /// Names the client whose handshake this REA has. The id is empty for a REA that chats share.
    void setOwner(const QString &clientId);
    /// Notes that a client has gone. Its calls are rescued, or else cancelled.
    void removeClient(const QString &clientId);
    /// Forgets these open requests and returns them, so that they can go on without this REA.
    QList<CallPtr> takeCalls(const std::function<bool(const Call &)> &isWanted);
    /// Sends REA a request, and finishes the call with the reply.
    void run(const CallPtr &call);
    /// Sends REA a client's notification, or its answer to a question.
    void send(const Message &message, const QString &clientId);
    /// Rescues a running call that its client has cancelled, or else relays the cancellation.
    void cancelForClient(Call &call, Message cancellation);
    /// Cancels a running call for the user. Unlike a client's cancel, this always reaches REA.
    void cancelForUser(Call &call);

    // For the host's own requests.

    /// Notes the protocol of the request that a client will send next, so that the host's own
    /// requests can go ahead of it.
    void learnProtocol(const Message &request) { m_ownRequests.noteClientRequest(request); }
    void ask(const QString &method, const QJsonObject &params, const Call::Callback &done);
    /// Like `ask`, but the request must first pass the guard of this client.
    void askUnderRules(const QString &clientId, const QString &method, const QJsonObject &params,
                       const Call::Callback &done);

    // For the instance.

    /// From now on, `work` is told of each tool call that a client makes.
    void setWork(CaseWork &work) { m_work = &work; }
    void read(const Message &message);
    /// Ends every call, because REA will answer no more.
    void endAll(const Text &why);
    /// Fills in a snapshot, with the rescued calls that are listed under its id.
    void describe(SessionInfo &info) const;

    const RunningCalls &running() const { return m_running; }
    /// Lists the running calls that nobody waits for, oldest first.
    QList<CallPtr> rescued() const;
    /// It is empty for a REA in no case.
    const std::optional<Sharing> &sharing() const { return m_sharing; }
    /// The observer's facts, or an empty value if there is no observer.
    std::any observed() const { return m_observer ? m_observer->facts() : std::any(); }

signals:
    /// Emitted just before REA is sent a request.
    void sending(const bridge::Call &call);
    /// Emitted when a call that was running has ended, or has been rescued.
    void released(const bridge::Call &call);
    /// Emitted for each request or notification from REA that isn't about a call.
    void received(const bridge::Message &message);
    /// Emitted for each call from `askUnderRules`.
    void needsGuard(const bridge::CallPtr &call, const QString &clientId);
    /// Emitted for a client's call that has failed only because this REA is spent. REA has
    /// forgotten the call, and the receiver must have another REA run it, or finish it with `end`.
    void needsRepeating(const bridge::CallPtr &call, const bridge::CallEnd &end);
    /// Emitted when something that `describe` reports has changed, and no client was told of it.
    void changed();

private:
    CallPtr makeOwnCall(const QString &method, const QJsonObject &params,
                        const Call::Callback &done);
    void write(const Message &message);
    bool rescue(Call &call, CallOutcome outcome);
    void abandon(Call &call, CallOutcome outcome, const char *reason);
    void finish(const RpcId &reaId, const CallEnd &end);
    void readReply(const Message &reply);
    void examine(const CallPtr &call, const CallEnd &end);
    void readQuestion(const Message &question);
    void readNotification(const Message &notification);

    ReaProcess &m_process;
    const Logger m_logger;
    RunningCalls m_running;
    OwnRequests m_ownRequests;
    QList<CallPtr> m_awaitingGuard;
    std::optional<Sharing> m_sharing;
    CancelWatch m_cancelWatch;
    std::unique_ptr<SessionObserver> m_observer;
    CaseWork *m_work = nullptr;
    bool m_hasEnded = false;
};

} // namespace bridge
