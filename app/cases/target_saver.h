#pragma once

#include "app/cases/case_state.h"
#include "app/cases/evidence/case_archive.h"
#include "app/rea/observing/observer.h"
#include "app/rea/tools/rea_tools.h"
#include "bridge/model/case_hooks.h"

namespace app {

/// Saves one REA's target into its case's state, and opens the one that an earlier REA has saved
/// there. It lives on the bridge's thread, and uses the disk on other threads.
class ReaTargetSaver : public QObject, public bridge::TargetSaver
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::ReaTargetSaver)

public:
    /// `id` names the REA, and `workingFolder` is where it runs. `archive` and `tools` must outlive
    /// the saver.
    ReaTargetSaver(const QString &id, QString workingFolder, CaseArchive &archive,
                   rea::CurrentFacts observed, ReaTools &tools);

    void restore(const Plan &plan, const Done &done) override;
    void noteReply(const bridge::Message &call, const bridge::Message &reply,
                   const bridge::CaseClient &client) override;

private:
    void restoreFrom(CaseState state, const Plan &plan, const Done &done);
    Task<> reopen(const SavedTarget &target);
    /// Describes the call that has opened the present target, so that another REA can repeat it.
    SavedTarget savedFrom(const bridge::Message &call, const rea::Observed &seen,
                          const QString &connectorId) const;
    /// Stores this REA's work in place of that which it has taken over.
    void persist();

    const QString m_workingFolder;
    CaseArchive &m_archive;
    const rea::CurrentFacts m_observed;
    ReaTools &m_tools;
    quint64 m_targetChanges = 0; ///< So many changes of REA's target are reflected in `m_work`.
    QString m_epoch;
    SavedWork m_work;
    QStringList m_replaced; ///< The earlier REAs whose work this one has taken over.
};

} // namespace app
