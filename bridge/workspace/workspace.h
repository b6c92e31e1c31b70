#pragma once

#include "bridge/model/context.h"
#include "bridge/workspace/desk.h"

namespace bridge {

class InstanceRow;
class Seat;
class SessionRow;

/// Owns the REAs of one case. It finds the desk for a sample, passes what a REA says to the chats
/// that it is for, and lists each REA that no session's row shows. A session in no case has a
/// private workspace, with no desk, whose one REA ends with it.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// `caseName` is empty for a private workspace.
    Workspace(QString caseName, Context context, QObject *parent = nullptr);
    ~Workspace() override;

    // What the registry and its allocator call.

    /// Has `instance` serve the seat as its own REA.
    void assign(Seat &seat, Instance &instance);
    /// Takes out the seat of a session that has ended, and parks or stops a REA that no other chat
    /// uses. Returns the row that lists that REA from now on, or null if there is none.
    InstanceRow *leave(Seat &seat, const SessionEnd &how);
    /// Takes up the settings again, after a change.
    void applySettings();
    void stopAll(EndReason reason);
    /// Stops the REAs that no chat uses, and keeps the others for their present chats alone. `done`
    /// is called when every REA that is stopping has gone, unless `context` is destroyed first.
    void reset(QObject *context, const std::function<void()> &done);
    /// Returns null if this REA has no desk.
    Desk *deskOf(const Instance *instance) const;

    // What the stages call.

    /// Returns the desk that serves this sample for a chat that would launch REA like this. It
    /// makes one if need be.
    Desk &deskFor(const Sample &sample, const Launch &launch, const Chat &chat);
    /// These two return null if there is no such desk.
    Desk *privateDeskOf(const Chat &chat) const;
    Desk *deskThatGaveOut(const QStringList &handles, const Chat &chat) const;
    Desk &addPrivateDesk(const Chat &chat);
    /// Says how a REA is launched for this chat and this sample.
    LaunchRequest requestFor(const Sample &sample, const Chat &chat) const;
    /// Whether a session other than this seat's is working in the case.
    bool hasOtherWorker(const Seat &seat) const;
    /// Retires the other desks, whose REAs still hold the Evidence that this one has discarded.
    void noteResetAt(const Desk &desk);

    // What the seats, chats and desks call.

    Desk &addDesk(const Desk::Plan &plan, const Chat &first);
    void own(Instance &instance);
    void connectChatsTo(Desk &desk);
    /// Gives each REA that no session shows a row of its own, and ends the rows of the others.
    void updateRows();
    Chat *chatOf(const QString &sessionId) const;
    bool hasChatAt(const Desk &desk) const;
    bool hasKeptChatAt(const Desk &desk) const;
    /// Whether a chat that sits at the desk is on the desk's sample.
    bool wantsSampleOf(const Desk &desk) const;
    bool hasOtherChatOn(const Chat &chat) const;
    /// Whether another REA is still saving its checkpoint of this desk's sample.
    bool isCheckpointLocked(const Desk &desk) const;

    const QString &caseName() const { return m_caseName; }
    bool isCase() const { return !m_caseName.isEmpty(); }
    const Context &context() const { return m_context; }
    CaseConfig settings() const { return m_context.config.cases.value(m_caseName); }
    /// Only a case has these three.
    SampleKeeper &samples() const { return *m_hooks.samples; }
    CallRecorder &recorder() const { return *m_hooks.recorder; }
    AgentTools &agentTools() const { return *m_hooks.agentTools; }

signals:
    /// Emitted for each new desk that needs a slot. The registry responds with a REA, or refuses.
    void needsInstance(bridge::Desk &desk);
    /// Emitted for each new row but those that `leave` returns.
    void rowAdded(bridge::InstanceRow &row);
    /// Emitted when a shared REA has listed its tools, before any call has changed them.
    void listed(const QByteArray &fingerprint, const QByteArray &reply);
    /// Emitted when something has happened that a call may be waiting for.
    void unblocked();
    /// Emitted when the settings may have changed.
    void settingsApplied();
    /// Emitted when it has neither a seat nor a REA left.
    void emptied();

private:
    friend class Seat;

    void join(Seat &seat) { m_seats.append(&seat); }
    InstanceRow *leaveDesks(Seat &seat, const SessionEnd &how);
    InstanceRow &addRow(InstanceRow *row);
    void listRescuedCalls(const Desk &desk, const QList<SessionRow *> &rows) const;
    void repeat(const CallPtr &call, const CallEnd &end) const;
    QList<Chat *> chats() const;
    bool anyChat(const std::function<bool(const Chat &)> &isWanted) const;
    void checkEmptied();

    const QString m_caseName;
    const Context m_context;
    const CaseHooks m_hooks;
    QString m_folder;
    QList<Seat *> m_seats;
    QList<Instance *> m_instances;
    QList<Desk *> m_desks; ///< A desk stays here until its REA has gone. The oldest is first.
    QList<InstanceRow *> m_rows;
    /// The temporary folders of its sandboxed REAs, into which they may have extracted samples.
    QStringList m_sandboxFolders;
};

} // namespace bridge
