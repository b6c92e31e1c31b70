#pragma once

#include "bridge/model/client_activity.h"
#include "bridge/model/idle_timer.h"
#include "bridge/model/session_log.h"
#include "bridge/protocol/handshake.h"
#include "bridge/workspace/desk_target.h"

#include <QPointer>

namespace bridge {

class Chat;

/// One REA in a case, from its wait for a slot to its end, with the one sample that it is for and
/// the calls that need it. The chats whose current sample that is *sit* at the desk. A desk that
/// nobody sits at is *parked*. A chat whose desk has ended gets another at its next call.
class Desk : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::Desk)

public:
    /// The state only moves forward, and may skip steps.
    enum class State {
        Waiting,  ///< It has no REA yet.
        Starting, ///< Its REA has yet to answer the handshake, or to list its tools.
        Serving,
        Retired, ///< It finishes its running calls, and takes new ones only for what it gave out.
        Ended,
    };

    struct Plan
    {
        LaunchRequest request;
        QByteArray fit; ///< See `Launch::fit`.
        Sample sample;
        /// A private desk serves only the chat that it is made for, with that chat's handshake.
        bool isPrivate = false;
    };

    /// `first` is the chat that needs it.
    Desk(Workspace &workspace, const Plan &plan, const Chat &first);

    // What the allocator calls.

    /// `listedTools` is that REA's reply to `tools/list`, if it has given one.
    void take(Instance &instance, const QByteArray &listedTools = {});
    /// Ends a desk that can't have a REA, and fails its calls.
    void refuse(const Text &why);
    DeskActivity activity() const;

    // What the chats call.

    /// Notes that a call needs this desk, until it is done or has another.
    void hold(Call &call);
    /// Asks for a slot, unless it has a REA or has asked already.
    void requestInstance();
    /// Whether REA can be sent this call of this chat now. If not, the desk sees to it that it will
    /// be, and its workspace is `unblocked` when it is time to ask again.
    bool makeReady(const Call &call, const Chat &chat);
    /// Notes that a chat has sat down, or has had a set-up call run here.
    void welcome(const Chat &chat);
    void noteSetUp(const Chat &chat, const Message &call);
    /// Forgets a chat whose session has ended.
    void removeChat(const Chat &chat);
    /// Has the desk check soon whether it is still needed.
    void reviewSoon();

    // What the user and the workspace call.

    /// Stops REA now. The calls that need it fail, unless it has only made room.
    void stop(EndReason reason, const Text &detail = {});
    /// Stops REA once it has nothing left to do. Its chats get a new one.
    void retire(EndReason reason, const Text &detail = {});
    /// Keeps it for those who sit at it now, and from all others.
    void setAside();
    void setKeptAlive(bool isKept);

    State state() const { return m_state; }
    /// Whether it takes calls about this sample.
    bool serves(const Sample &sample) const;
    /// Whether a chat that would launch REA like this may join it.
    bool isOpenTo(const QByteArray &fit) const;
    bool isPrivateTo(const Chat &chat) const;
    bool isPrivate() const { return m_isPrivate; }
    bool isKeptAlive() const { return m_isKept; }
    bool isParked() const { return m_isParked && m_state < State::Ended; }
    /// Whether it has a call of any chat but this one.
    bool worksForOtherThan(const Chat &chat) const;
    DeskTarget &target() { return m_target; }
    const DeskTarget &target() const { return m_target; }
    /// Returns null until it has a REA, and once that has gone.
    Instance *instance() const;
    const LaunchRequest &request() const { return m_request; }
    const QByteArray &fit() const { return m_fit; }
    /// The ids for its REA's log lines, which are those of its first chat.
    const SessionIds &ids() const { return m_ids; }
    /// Describes the chat that has used it last.
    const SessionInfo &lastClient() const { return m_lastClient; }
    const std::optional<Clock::time_point> &parkedUntil() const { return m_parkTimer.deadline(); }

signals:
    void changed();
    /// Emitted when its REA has listed its tools, before any call has changed them.
    void listed(const QByteArray &reply);
    /// Emitted once, when it no longer needs a slot that it may be waiting for.
    void ended();

private:
    void onReady();
    void onInstanceChanged();
    void onSpent(const Text &why);
    void onLost(const Sample &sample, const Text &why);
    void repeatSetUp(const Chat &chat, const Message &call);
    void finish(const Text &failure);
    void review();
    void updateParking();
    void noteEvent(QLatin1StringView event, const QString &detail = {});
    /// Lists the calls that need it, and that REA has yet to be sent.
    QList<CallPtr> waitingCalls() const;
    bool isWorking() const;
    bool isIrreplaceable() const;

    Workspace &m_workspace;
    const LaunchRequest m_request;
    QByteArray m_fit;
    const bool m_isPrivate;
    const QString m_firstSession;
    const SessionIds m_ids;
    const Handshake m_handshake;
    std::optional<Message> m_firstRequest; ///< It says which protocol a private REA must speak.

    State m_state = State::Waiting;
    QPointer<Instance> m_instance;
    QByteArray m_listedTools;
    DeskTarget m_target;
    QList<std::weak_ptr<Call>> m_calls;
    /// The set-up calls that REA has been given for each session.
    QMultiHash<QString, QByteArray> m_setUp;
    bool m_isSettingUp = false;

    SessionInfo m_lastClient;
    bool m_hasAskedForSlot = false;
    bool m_hasWorked = false; ///< It has been sent a tool call, or has opened its sample.
    bool m_isParked = false;
    bool m_isKept = false;
    bool m_isSetAside = false;
    bool m_isReviewDue = false;
    std::optional<SessionEnd> m_retirement;
    Clock::time_point m_lastUsed;
    IdleTimer m_parkTimer;
};

} // namespace bridge
