#pragma once

#include "app/cases/case_state.h"
#include "app/rea/observing/observer.h"
#include "app/rea/tools/rea_tools.h"
#include "bridge/model/case_hooks.h"

namespace app {

class ForeignFile;

/// Saves one REA's target and Evidence into its case's state folder, and restores what earlier REAs
/// have saved there. It lives on the bridge's thread, and uses the disk on other threads.
///
/// Each save is a new file. An older file is deleted only once a newer one holds all its Evidence.
class ReaSaver : public QObject, public bridge::StateSaver
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::ReaSaver)

public:
    /// `id` names the REA, and `workingFolder` is where it runs. `tools` must outlive the saver.
    ReaSaver(const QString &id, QString workingFolder, rea::CaseFolders folders,
             rea::CurrentFacts observed, ReaTools &tools);

    void restore(const Plan &plan, const std::function<void(const Outcome &)> &done) override;
    void noteReply(const bridge::Message &call, const bridge::Message &reply,
                   const bridge::CaseClient &client) override;
    void save(const std::function<void(const bridge::Text &problem)> &done) override;
    void noteOverdue(const bridge::Text &problem) override;

private:
    /// A restore that is under way.
    struct Restore
    {
        QStringList filesLeft;
        QStringList restored;
        QList<bridge::Text> missing;
        QStringList reportedBefore;
        std::function<void(const Outcome &)> done;
    };

    /// Keeps a slow write of the state from undoing a later one.
    struct WriteOrder;

    void restoreFrom(CaseState state, const Plan &plan);
    Task<> reopen(const SavedTarget &target);
    void importNext();
    void finishRestore();
    /// Describes the call that has opened the present target, so that another REA can repeat it.
    SavedTarget savedFrom(const bridge::Message &call, const rea::Observed &seen,
                          const QString &connectorId) const;
    Task<> exportEvidence();
    Task<> keepExport(const std::shared_ptr<ForeignFile> &staged, const QString &name);
    /// Stores this REA's work, and then deletes the `obsolete` Evidence files.
    Task<> persist(const QStringList &obsolete = {});

    const QString m_workingFolder;
    const rea::CaseFolders m_folders;
    const rea::CurrentFacts m_observed;
    ReaTools &m_tools;
    quint64 m_targetChanges = 0; ///< So many changes of REA's target are reflected in `m_work`.
    QString m_epoch;
    SavedWork m_work;
    QStringList m_replaced; ///< The earlier REAs whose work this one has taken over.
    Restore m_restore;
    std::shared_ptr<WriteOrder> m_order;
    quint64 m_writes = 0;
};

} // namespace app
