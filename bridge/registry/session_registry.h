#pragma once

#include "bridge/protocol/listing_request.h"
#include "bridge/registry/slot_allocator.h"
#include "bridge/stages/listing_cache.h"
#include "bridge/workspace/session_row.h"

namespace bridge {

class InstanceRow;
class Workspace;

/// Owns every Session and every Workspace, and keeps the list of sessions that the user sees.
class SessionRegistry : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::SessionRegistry)

public:
    /// `scheduler` must outlive the registry.
    SessionRegistry(Logger logger, Scheduler &scheduler, SlotAllocator::ProcessFactory makeProcess,
                    QObject *parent = nullptr);
    ~SessionRegistry() override;

    /// Applies the settings. Sessions are admitted from this call until `endAll`.
    void setConfig(SessionConfig config);
    const SessionConfig &config() const { return m_config; }
    /// Adds the sessions that ended under earlier hosts to the list, the most recent first.
    void addHistory(const QList<SessionInfo> &ended);
    /// Sets the cause that refused clients are told, until the next `setConfig`.
    void setStopCause(const Text &cause) { m_stopCause = cause; }

    /// Makes a session for a new client. The transport connects to its signals, and must then call
    /// `Session::start` or `startLazily`.
    Session *open(Transport transport, LaunchRequest request = {});
    /// Lists a session at once, and gives it a REA only when it needs one. `first` is its client's
    /// first message, which must then be submitted.
    void startLazily(Session &session, const Message &first, const QJsonObject &requestFields = {});
    void endAll(EndReason reason, bool force);
    /// Has every REA read its files again, and replaces the spare. Returns false if there was no
    /// REA to ask.
    bool reloadAll();

    /// Pauses or resumes every session, and those to come.
    void setAllPaused(bool isPaused);
    /// Pauses or resumes one session, and the later sessions of its connector.
    void setPaused(SessionRow &row, bool isPaused);
    void setKeptAlive(SessionRow &row, bool isKept);
    /// Answers the approval with this id, and returns it.
    Result<Approval> answer(const QString &approvalId, Approval::Answer answer);

    /// Returns null if the case has neither a session nor a REA.
    Workspace *workspaceOf(const QString &caseName) const { return m_cases.value(caseName); }
    /// Finds an open HTTP session. A connector's session can't be reached by its id.
    Session *findOpen(QStringView id) const;
    /// Finds the one live row whose id starts with `prefix`.
    Result<SessionRow *> findByPrefix(const QString &prefix) const;
    /// How many instances there are, the spare and those that are stopping included.
    qsizetype liveCount() const { return m_slots.instances().size(); }
    /// Lists the live sessions, and then the most recently ended ones.
    QList<SessionInfo> snapshot() const;
    /// Describes a live session, or one of the most recently ended ones.
    Result<SessionDetail> detail(const QString &prefix) const;

signals:
    void changed();
    /// Emitted by `setConfig`.
    void configChanged();
    /// Emitted when the last instance is gone.
    void emptied();
    /// Emitted when a client is refused because every slot is taken.
    void limitReached(bridge::Transport transport);
    void startRecordChanged(const bridge::StartRecord &record);

private:
    Workspace &workspaceFor(const QString &caseName);
    void refuseAsStopped(Session &session) const;
    void list(Session &session);
    void limitWaitingHttpSessions();
    void onSessionFinished(Session &session);
    void follow(InstanceRow &row);
    void unlist(SessionRow &row);
    QList<Session *> sessions() const;
    /// Adds which other sessions use this row's REA.
    SessionInfo withSharing(SessionInfo info, const SessionRow &row) const;
    Result<QString> resolve(const QString &prefix) const;

    SessionConfig m_config;
    const Context m_context;
    bool m_isClosed = true;
    Text m_stopCause;
    bool m_areAllPaused = false;
    /// Whether a connector is paused, for each one that the user has paused or resumed by itself.
    QHash<QString, bool> m_pausedConnectors;

    QList<SessionRow *> m_rows; ///< The live rows, in the order in which their sessions began.
    std::deque<SessionDetail> m_ended;
    QHash<QString, Workspace *> m_cases;
    ListingCache m_cache;
    SlotAllocator m_slots;
};

} // namespace bridge
