#pragma once

#include "bridge/protocol/listing_request.h"
#include "bridge/session/id_map.h"
#include "bridge/session/instance.h"
#include "bridge/session/open_questions.h"
#include "bridge/session/rescue_offers.h"
#include "bridge/session/save_schedule.h"

namespace bridge {

/// A REA in a case. It can serve one client after another, and keeps their messages apart. From its
/// first tool call on it "has work": its calls are journaled and can be rescued, and its Evidence
/// is saved, for the last time as it ends.
class CaseInstance : public Instance
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::CaseInstance)

public:
    CaseInstance(LaunchRequest request, std::unique_ptr<ChildProcess> child,
                 const SessionPolicy &policy, Scheduler &scheduler, const Logger &logger,
                 QObject *parent = nullptr);

    // What the CaseCoordinator calls.

    /// Call this before the first tool call. Calls then wait until `restore` has finished. `kind`
    /// is empty if the client hasn't said what kind it is, and `listedTools` if REA hasn't listed
    /// its tools.
    void beginWork(const CaseClient &client, const std::optional<ClientKind> &kind,
                   const QByteArray &listedTools);
    void restore(const StateSaver::Plan &plan);
    /// Gives a parked REA to its next client.
    void handTo(const CaseClient &client);
    /// Keeps this REA from being parked, because its case has been reset.
    void retire() { m_isRetired = true; }
    /// Logs that this REA is being parked, or the like, and adds that to the journal.
    void noteEvent(QLatin1StringView event, const QString &detail = {});

    bool hasWork() const { return m_saves != nullptr; }
    /// Names this REA among the others of its case, once it has work.
    const QString &workId() const { return m_workId; }
    bool isRetired() const { return m_isRetired; }
    /// Whether the REA lives on when its client leaves.
    bool canPark() const;
    /// Whether a client may have this REA in place of one that is started for it like this.
    bool fits(const LaunchRequest &wanted, const QByteArray &wantedFingerprint,
              const std::optional<ClientKind> &kind) const;
    bool hasServed(const QString &connectorId) const { return m_served.contains(connectorId); }
    const std::optional<ClientKind> &clientKind() const { return m_kind; }
    /// The notifications with which REA has said that a list changed.
    const QSet<QString> &listChanges() const { return m_listChanges; }
    CasePolicy casePolicy() const { return m_sessionPolicy.cases.value(request().caseName); }

    // What a Session calls.

    void send(const Message &message) override;
    void call(const Message &request, const CallInfo &info) override;
    /// Cancels a request for the user. Unlike the client's cancel, this always reaches REA.
    void cancel(const RpcId &id, const char *reason) override;
    /// Cancels the rescued call with this number, or all of them, and returns how many there were.
    qsizetype cancelRescued(std::optional<quint64> number);
    /// Gives each rescued call a number from the session that has taken this REA over.
    void renumberRescued(const std::function<quint64()> &nextNumber);
    /// Notes that the client is gone. Its slow calls go on, and its other requests are cancelled.
    void releaseClient();
    /// How many of the client's calls would go on if it left now.
    qsizetype rescuableCount() const;
    QList<CallInfo> rescuedCalls() const;

    /// Saves the Evidence first, if REA still runs.
    void end(EndReason reason, const Text &detail = {}) override;
    bool isStopping() const override { return m_stop || Instance::isStopping(); }
    void describe(SessionInfo &info) const override;

signals:
    /// Emitted when a call has been rescued, or a rescued one has ended or been joined.
    void rescuesChanged();

protected:
    void passOn(const Message &message) override;
    void passOnReply(const Message &reply, const QString &errorCode) override;
    ToolCatalog &toolCatalog() override { return *m_hooks.tools; }

private:
    struct Call
    {
        Message request; ///< It has the client's ids while it is queued, and REA's afterwards.
        CallInfo info;
        CallRecorder::Row row = 0;      ///< It is 0 if the case keeps no journal.
        CallRecorder::Row retryRow = 0; ///< The row of the retry that has joined it.
        bool hasWaited = false;         ///< It couldn't be relayed as soon as it came.
        bool isApproved = false;
        QString sessionId; ///< The session that it was last made or retried in.
        quint64 place = 0; ///< Calls are counted from 1 in the order in which REA gets them.
        /// The place of the last call that had been relayed when this one was first rescued.
        std::optional<quint64> rescuedAt;
    };

    // These are in case_instance_calls.cpp.
    void relayQueued();
    Call takeFirstQueued();
    void sendToGate(Call call);
    void dropUnrelayed();
    bool mustWaitForSave(const Call &next);
    void relay(Call call);
    void answerFromOffer(const Call &retry, const RescueOffers::Offer &offer);
    void refuseUnrestored(const Call &call);
    void dequeue(const RpcId &clientId, CallOutcome outcome);
    void onClientCancel(Message cancellation);
    bool canRescue(const Call &call) const;
    bool rescue(const RpcId &reaId, CallOutcome retryOutcome);
    void abandon(const RpcId &reaId, const char *reason, CallOutcome outcome);
    void finish(const RpcId &reaId, CallOutcome outcome, const QByteArray &reply = {},
                const QString &errorCode = {});
    void record(CallRecorder::Row row, CallOutcome outcome, const QByteArray &reply = {},
                const QString &errorCode = {}) const;

    void setClient(const CaseClient &client);
    bool mayAskClient() const;
    void stop();

    const SessionPolicy &m_sessionPolicy;
    Scheduler &m_clock;
    CaseHooks m_hooks;
    std::unique_ptr<SaveSchedule> m_saves;
    QString m_workId;
    std::optional<ClientKind> m_kind;
    bool m_isRetired = false;
    std::optional<SessionEnd> m_stop; ///< Why it is ending, while its last save may still run.

    CaseClient m_client;
    bool m_isParked = false;
    bool m_hasChangedHands = false;
    QStringList m_served; ///< The ids of the last connectors that it has worked for.
    IdMap m_ids;
    OpenQuestions m_questions;
    QSet<QString> m_listChanges;

    bool m_isRestoring = false;
    Text m_nextRefusal; ///< What the next tool call must be told, in place of being run.
    /// Whether the first queued call waits for a save. Once that wait is over the call is run, even
    /// if the save has failed.
    enum class SaveWait { None, Waiting, Over };
    SaveWait m_saveWait = SaveWait::None;
    std::deque<Call> m_queued;
    QHash<RpcId, Call> m_gated; ///< The calls that the gate holds, by the client's id.
    bool m_isRelaying = false;
    QHash<RpcId, Call> m_running; ///< They are found by REA's id.
    RpcId m_clearing; ///< REA's id of the running call whose purpose is to close or to clear.
    qsizetype m_rescuedCount = 0;
    RescueOffers m_offers;
    quint64 m_lastPlace = 0;
    quint64 m_lastWrite = 0; ///< The place of the last call that isn't read-only.
    /// The calls before this place may have been answered from a state that is gone.
    quint64 m_staleBefore = 0;
};

} // namespace bridge
