#pragma once

#include "app/cases/case_report.h"
#include "app/host/settings_operations.h"
#include "app/rea/tools/evidence.h"

namespace app {

/// Lists, adds, changes and removes cases. None of these touches a case's own folder.
class CaseOperations
{
    DECLARE_TR_TEXT(app::CaseOperations)

public:
    explicit CaseOperations(Backend backend)
        : m_backend(std::move(backend))
    {
    }

    /// Returns the cases as the settings file has them now.
    bridge::Result<Cases> stored() const { return m_backend.store().cases(); }
    Task<QList<CaseReport>> list(QObject *context) const;
    Task<CaseReport> show(const QString &name, QObject *context) const;
    /// Returns a valid name that no case has yet, made from the folder's name.
    QString suggestName(const QString &folder) const;

    /// Fails if no new case can have this name, or this folder, which need not exist yet. It
    /// blocks.
    bridge::Result<> checkNew(const QString &name, const QString &folder) const;
    /// Finishes when a case's REAs and the journal write no more for it. It stops the parked REAs.
    QFuture<bool> quieten(const QString &name, QObject *context) const;

    struct Added : Saved
    {
        QString setAsideAs; ///< The name that a removed namesake's work has now, if there was any.
    };

    Task<Added> add(const QString &name, const QString &folder, QObject *context) const;
    /// Adds a case that is named after its folder, chooses it for chat programs, and gives its
    /// name.
    Task<QString> addAndUse(const QString &folder, QObject *context) const;
    /// Sets `cases_folder`, if the folder is fit to hold cases.
    Task<Saved> makeCasesBelow(const QString &folder, QObject *context) const;
    /// Saves all the changes to the case's keys or none, and applies them.
    Task<Saved> change(const QString &name, const SettingChanges &changes, QObject *context) const;
    /// Chooses the case for the connectors that have no folder of their own. An empty name chooses
    /// none.
    Task<Saved> use(const QString &name, QObject *context) const;
    /// Writes the case's Evidence into one bundle or several. `era` chooses some that was set
    /// aside.
    Task<rea::SavedEvidence> saveEvidence(const QString &name, std::optional<qint64> era,
                                          const QString &file, QObject *context) const;
    /// Stops the case's parked REAs, sets its Evidence aside, and has its next client start empty.
    Task<> reset(const QString &name, QObject *context) const;
    /// Ends the case's sessions. With `purge`, its journal and saved state are deleted too.
    Task<Saved> remove(const QString &name, bool purge, QObject *context) const;

private:
    /// Gives the cases as they are enforced. If the host has had to keep earlier settings, each
    /// case's problem says so.
    Task<Cases> enforced(QObject *context) const;
    Task<QList<CaseReport>> describe(const Cases &cases, QObject *context) const;
    /// Runs a job of a case's archive after `quieten`.
    template <typename Job>
    QFuture<std::invoke_result_t<Job>> whenQuiet(const QString &name, QObject *context,
                                                 Job job) const;
    /// Stops the case's parked REAs, and waits for those that are stopping.
    Task<> stopParked(const QString &name, QObject *context) const;

    Backend m_backend;
    SettingsStore m_store = m_backend.store(); ///< Unlike the host's own, any thread may read it.
};

} // namespace app
