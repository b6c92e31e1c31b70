#pragma once

#include "bridge/process/child_process.h"
#include "bridge/session/case_coordinator.h"
#include "bridge/session/listing_cache.h"
#include "bridge/session/session_policy.h"
#include "bridge/session/slot_policy.h"
#include "bridge/session/warm_spare.h"

#include <deque>

namespace bridge {

class Session;
struct SessionRefusal;

/// Owns every Session and every Instance. It attaches them to each other as the SlotPolicy decides,
/// and stops an instance when its session has ended, unless its case parks it.
class SessionRegistry : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::SessionRegistry)

public:
    /// Makes the process for a new instance. The registry takes ownership of it.
    using ProcessFactory = std::function<ChildProcess *(const QString &keeperPath)>;

    /// `scheduler` must outlive the registry.
    SessionRegistry(Logger logger, Scheduler &scheduler, ProcessFactory makeProcess,
                    QObject *parent = nullptr);
    ~SessionRegistry() override;

    /// Applies the settings. Sessions are admitted from this call until `endAll`.
    void setPolicy(SessionPolicy policy);
    const SessionPolicy &policy() const { return m_policy; }
    const CaseCoordinator &cases() const { return m_cases; }
    /// Adds the sessions that ended under earlier hosts to the list, the most recent first.
    void addHistory(const QList<SessionInfo> &ended);
    /// Sets the cause that refused clients are told, until the next `setPolicy`.
    void setStopCause(const Text &cause) { m_stopCause = cause; }

    /// Makes a session for a new client. The transport connects to its signals, and must then call
    /// `Session::start` or `startLazily`.
    Session *open(Transport transport, const LaunchRequest &request = {});
    /// Lists a session at once, and gives it a REA only when it needs one. `request` is the one
    /// that it was opened with, and `first` is its client's first message, which must then be
    /// submitted.
    void startLazily(Session *session, const LaunchRequest &request, const Message &first,
                     const QJsonObject &requestFields = {});
    void endAll(EndReason reason, bool force);
    /// Has every REA read its files again, and replaces the spare. Returns false if there was no
    /// REA to ask.
    bool reloadAll();

    /// Pauses or resumes every session, and those to come.
    void setAllPaused(bool isPaused);
    /// Pauses or resumes one session, and the later sessions of its connector.
    void setPaused(Session &session, bool isPaused);
    void setKeptAlive(Session &session, bool isKept);
    /// Answers the approval with this id, and returns it.
    Result<Approval> answer(const QString &approvalId, Approval::Answer answer);

    /// Finds an open HTTP session. A connector's session can't be reached by its id.
    Session *findOpen(QStringView id) const;
    /// Finds the one live session whose id starts with `prefix`.
    Result<Session *> findByPrefix(const QString &prefix) const;
    /// How many instances there are, the spare and those that are stopping included.
    qsizetype liveCount() const { return m_instances.size(); }

    /// Lists the live sessions, and then the most recently ended ones.
    QList<SessionInfo> snapshot() const;
    /// Describes a live session, or one of the most recently ended ones.
    Result<SessionDetail> detail(const QString &prefix) const;

signals:
    void changed();
    /// Emitted by `setPolicy`.
    void policyChanged();
    /// Emitted when the last instance is gone.
    void emptied();
    /// Emitted when a client is refused because every slot is taken.
    void limitReached(bridge::Transport transport);
    void startRecordChanged(const bridge::StartRecord &record);

private:
    struct Waiter
    {
        Session *session = nullptr;
        LaunchRequest request;
        Clock::time_point since;
        bool hasEvicted = false;
    };

    void enqueue(Session *session, const LaunchRequest &request);
    void allocateSlots();
    SlotSnapshot slotSnapshot() const;
    void carryOut(const SlotDecision &decision);
    void admit(size_t waiter);
    void list(Session *session);
    void limitWaitingHttpSessions();

    Instance *makeInstance(const LaunchRequest &request, const SessionIds &ids);
    Session *sessionOf(const Instance *instance) const;
    void onSessionFinished(Session *session);
    void onInstanceGone(Instance *instance);
    void remember(const Session &session);
    void setStartRecord(const StartRecord &record);
    Result<QString> resolve(const QString &prefix) const;

    Logger m_logger;
    Scheduler &m_scheduler;
    ProcessFactory m_makeProcess;
    SessionPolicy m_policy;
    bool m_isClosed = true;
    Text m_stopCause;
    bool m_areAllPaused = false;
    /// Whether a connector is paused, for each one that the user has paused or resumed by itself.
    QHash<QString, bool> m_pausedConnectors;

    std::deque<Waiter> m_waiters;
    QList<Session *> m_sessions; ///< The admitted sessions. Each stays until its instance is gone.
    QList<Instance *> m_instances;
    std::deque<SessionDetail> m_ended;
    StartRecord m_startRecord;

    CaseCoordinator m_cases;
    ListingCache m_cache;
    WarmSpare m_spare;
    LaunchRequest m_lastRequest; ///< The next spare is started like the last session's REA.
    std::optional<Clock::time_point> m_lastYieldAt;
    bool m_isAllocating = false;
    std::unique_ptr<Timer> m_nextAllocation;
};

} // namespace bridge
