#pragma once

#include "bridge/base/result.h"
#include "bridge/model/case_hooks.h"
#include "bridge/protocol/rules.h"

namespace bridge {

class Instance;
class Stage;
struct Call;
struct Route;

using CallPtr = std::shared_ptr<Call>;

/// How a call has ended.
struct CallEnd
{
    CallOutcome outcome = CallOutcome::Done;
    Message reply;     ///< Its bytes are empty if the call got no reply.
    QString errorCode; ///< REA's own code for an error, or the guard's for a refusal.
    Text problem;      ///< Why REA didn't answer, if the session's end doesn't say that.

    static CallEnd by(const Message &reply, const QString &errorCode = {});
    /// The end of a call that the host has made for a chat which can't judge it now.
    static CallEnd interrupted();
};

/// Whoever waits for a client's call.
class Caller
{
    Q_DISABLE_COPY_MOVE(Caller)

public:
    Caller() = default;
    virtual ~Caller() = default;

    /// Called once, when the call is no longer merely held.
    virtual void onAccepted(Call &call) = 0;
    /// Called before the caller is given a message of this size. If its client has left too much
    /// unread, it ends all its calls from within this function.
    virtual void makeRoom(qsizetype bytes) = 0;
    /// Whether a reply to this call would reach its client now.
    virtual bool isListening(const Call &call) const = 0;
    /// Called for the call's progress, and for the notifications of a subscription.
    virtual void onMessage(Call &call, const Message &message) = 0;
    virtual void onEnd(Call &call, const CallEnd &end) = 0;
};

/// One request, from its arrival to its reply, with all that any part needs to remember about it.
/// A client's notifications travel as calls too, so that they keep their place among its requests.
/// They are done once they have been sent.
struct Call : std::enable_shared_from_this<Call>
{
    /// The state only moves forward, and may skip steps.
    enum class State {
        Held,    ///< Its session isn't ready for it. It is neither listed nor journaled yet.
        Gated,   ///< It has yet to pass the guard.
        Queued,  ///< It has passed the guard, and waits for its turn.
        Running, ///< REA has it, or will be sent it.
        Done,
    };

    /// The callback for a call of the host's own. It gets the whole reply, even if that is an
    /// error.
    using Callback = std::function<void(const Result<QByteArray> &)>;

    /// Whether the host has made this call for itself, unseen by any client.
    bool isOwn() const { return clientId.isEmpty(); }
    bool isClientsToolCall() const { return !isOwn() && request.isToolCall(); }
    /// Whether it is in a pipeline's queue.
    bool isWaiting() const { return waitingBytes > 0; }
    /// Returns the call that REA is working on for this one. That is another only for a retry, and
    /// for a call that the bridge repeats.
    CallPtr atRea();

    void moveTo(State next);
    /// Gives a message about this call to whoever waits, under the ids that they have used.
    void hear(const Message &message);
    /// Ends the call, closes its row in the journal, and tells whoever waits.
    void finish(const CallEnd &end);
    /// Tells whoever waits that the call has ended for them. REA may go on with it.
    void release(const CallEnd &end);

    Message request; ///< It has the ids that its sender gave it.
    State state = State::Held;
    CallInfo info; ///< Its number is 0 unless the call is listed.

    // Who waits for it. At most one of `caller`, `retry` and `done` is set.

    QString clientId; ///< The session that it was last made or retried in.
    Caller *caller = nullptr;
    quint64 stream = 0; ///< The session's stream for the reply.
    CallPtr retry;      ///< An equal call that has joined this one, and gets its reply.
    Callback done;

    // Where it waits.

    quint64 place = 0; ///< A pipeline counts its calls from 1, in the order in which they come.
    qint64 waitingBytes = 0;  ///< What it adds to the input limit while it waits.
    Stage *waitsAt = nullptr; ///< The stage that last kept it waiting.
    CallPtr toCancel;         ///< The request that a cancellation names, if that was open.

    // What the guard and the journal know of it.

    std::unique_ptr<Approval> approval; ///< It is set while the user is being asked.
    bool isApproved = false;
    std::optional<Ruling> ownRuling; ///< It holds for this call alone, beside the user's rules.
    QString carrier; ///< The tool whose arguments held this call, if any. Its rule holds too.
    CallRecorder *recorder = nullptr; ///< It is null unless the call has a row in the journal.
    CallRecorder::Row row = 0;
    QByteArray reuseKey; ///< See `ReuseKeeper::Found`.

    // Its REA.

    std::shared_ptr<Route> route; ///< In a case, this says which sample and REA it is for.
    Instance *instance = nullptr;
    RpcId reaId;
    RpcId reaToken;
    std::shared_ptr<void> evidenceTurn; ///< See `Preparer::prepare`.
    std::weak_ptr<Call> joined;         ///< The call that this one has joined.
    quint64 turn = 0; ///< In a case, a REA's tool calls are counted from 1 as they are sent.
    /// The turn of the last call that had been sent when this one was first rescued.
    std::optional<quint64> rescuedAtTurn;
};

/// Whether this reply to a tool call is a question in the stateless revision. The client answers it
/// by making the call again.
bool isQuestion(const Message &reply);

} // namespace bridge
