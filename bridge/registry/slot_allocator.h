#pragma once

#include "bridge/model/context.h"
#include "bridge/model/session_log.h"
#include "bridge/process/child_process.h"
#include "bridge/registry/slot_policy.h"
#include "bridge/registry/warm_spare.h"

#include <deque>

namespace bridge {

class Desk;
class Session;
class SessionRow;

/// Starts every REA, and carries out what the SlotPolicy decides: it gives the sessions and desks
/// that wait an instance, ends others to make room, or turns them away. It owns an instance only
/// until a workspace has it, but counts each one until it is gone.
class SlotAllocator : public QObject
{
    Q_OBJECT

public:
    /// Makes the process for a new instance, which takes ownership of it.
    using ProcessFactory = std::function<ChildProcess *(const QString &keeperPath)>;

    /// `rows` are the live rows of the list of sessions, and must outlive the allocator.
    SlotAllocator(Context context, ProcessFactory makeProcess, const QList<SessionRow *> &rows);

    /// Takes up the settings, which were `old` until now, and may start a spare again.
    void applySettings(const SessionConfig &old);
    /// Starts no more spares, and returns the sessions that were waiting.
    QList<Session *> stop();
    /// Replaces the spare, because what it has read at its start may have changed.
    void discardSpare() { m_spare.discard(); }
    /// Notes that a REA will probably be asked for in this way next, so that the spare fits it.
    void expect(const LaunchRequest &request);

    /// Queues a session that needs a REA.
    void enqueue(Session &session);
    /// Queues a desk, until it has a REA or has ended.
    void enqueue(Desk &desk);
    /// Takes a session out of the queue, if it is in it.
    void remove(const Session &session);
    /// Does whatever the policy says now. Call this when a slot may have come within reach.
    void allocate();

    /// Lists every instance, the spare and those that are stopping included.
    const QList<Instance *> &instances() const { return m_instances; }

signals:
    /// Emitted when an instance is gone, and its slot has been given away.
    void freed();
    /// Emitted when a client is refused because every slot is taken.
    void limitReached(bridge::Transport transport);
    void startRecordChanged(const bridge::StartRecord &record);

private:
    struct Waiter
    {
        Session *session = nullptr; ///< Either this or `desk` is set.
        Desk *desk = nullptr;
        Clock::time_point since;
        bool hasEvicted = false;
    };

    SlotSnapshot snapshot() const;
    void carryOut(const SlotDecision &decision);
    void admit(size_t waiter);
    void refuse(Waiter waiter, bool isPlainHttp);
    LaunchRequest requestOf(const Waiter &waiter) const;
    Instance *makeInstance(const SessionIds &ids, const LaunchRequest &request);
    SessionRow *rowOf(const Instance *instance) const;
    void setStartRecord(const StartRecord &record);

    const Context m_context;
    const ProcessFactory m_makeProcess;
    const QList<SessionRow *> &m_rows;

    std::deque<Waiter> m_waiters;
    QList<Instance *> m_instances;
    StartRecord m_startRecord;
    WarmSpare m_spare;
    bool m_isStopped = true;
    LaunchRequest m_expected; ///< The next spare is started for this request.
    std::optional<Clock::time_point> m_lastYieldAt;
    bool m_isAllocating = false;
    std::unique_ptr<Timer> m_nextAllocation;
};

} // namespace bridge
