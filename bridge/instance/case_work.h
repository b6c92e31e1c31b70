#pragma once

#include "bridge/instance/rescues.h"
#include "bridge/model/session_config.h"
#include "bridge/protocol/listing_request.h"

namespace bridge {

/// What one REA does for its case, from its first tool call on: the saved target is opened in it,
/// its Evidence is kept, its calls are journaled, and its slow calls can be rescued.
class CaseWork : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::CaseWork)

public:
    /// `client` is the first one, and `kind` is empty if it hasn't said what kind it is.
    /// `listedTools` is REA's reply to `tools/list`, if it has given one.
    CaseWork(Instance &instance, const CaseClient &client, const std::optional<ClientKind> &kind,
             const QByteArray &listedTools);

    /// Call this once. Tool calls wait from the construction until the restore has finished.
    void restore(const TargetSaver::Plan &plan);
    bool isRestoring() const { return m_isRestoring; }
    /// Returns what a client must be told about lost work before a call is run.
    Notice untoldLoss();

    /// Notes that a parked REA has its next client.
    void handTo(const CaseClient &client);
    bool hasServed(const QString &connectorId) const { return m_served.contains(connectorId); }
    const std::optional<ClientKind> &clientKind() const { return m_kind; }
    /// Keeps this REA from being parked, because its case has been reset.
    void retire() { m_isRetired = true; }
    bool isRetired() const { return m_isRetired; }
    /// Whether the REA lives on when its client leaves.
    bool canPark() const;
    /// Logs that this REA is being parked, or the like, and adds that to the journal.
    void noteEvent(QLatin1StringView event, const QString &detail = {});

    /// The instance tells these two of every tool call that a client makes.
    void noteSent(Call &call);
    void noteEnd(const Call &call, const CallEnd &end);
    /// Whether a call is running whose purpose is to close the target or to clear the Evidence.
    bool isClearing() const { return m_clearing != nullptr; }
    bool canRescue(const Call &call) const;

    /// Names this REA among the others of its case. It is the id of its first session.
    const QString &id() const { return m_id; }
    CaseConfig settings() const;
    ToolCatalog &tools() const { return *m_hooks.tools; }
    CallRecorder &recorder() const { return *m_hooks.recorder; }
    EvidenceKeeper &evidence() const { return *m_hooks.evidence; }
    Rescues &rescues() { return m_rescues; }

signals:
    void restored();

private:
    void setClient(const CaseClient &client);

    Instance &m_instance;
    const QString m_id;
    const std::optional<ClientKind> m_kind;
    CaseHooks m_hooks;
    Rescues m_rescues;

    CaseClient m_client;  ///< The client that it works for, or last worked for.
    QStringList m_served; ///< The ids of the last connectors that it has worked for.
    bool m_isRestoring = true;
    bool m_isRetired = false;
    Notice m_loss;
    Text m_loggedProblem;
    const Call *m_clearing = nullptr;
};

} // namespace bridge
