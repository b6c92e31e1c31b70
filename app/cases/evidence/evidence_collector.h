#pragma once

#include "app/cases/evidence/case_archive.h"
#include "app/cases/evidence/holdings.h"
#include "app/rea/evidence/evidence_use.h"
#include "app/rea/tools/rea_tools.h"

#include <QTimer>

namespace app {

/// Brings each record that one REA makes into its case. A record comes from the reply if that holds
/// it, and is otherwise fetched by its id. REA is asked for a whole export only for what that
/// misses. The collector lives on the bridge's thread, and reads replies on the archive's.
class EvidenceCollector : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::EvidenceCollector)

public:
    /// `owner` names the REA.
    EvidenceCollector(QString owner, CaseArchive &archive, ReaTools &tools,
                      std::shared_ptr<Holdings> holdings);

    /// Collects what a call has made. `reply` is empty if it got none. `turn` is kept until the
    /// case has the call's unknowns.
    void collect(const bridge::Message &call, const rea::EvidenceUse &use,
                 const bridge::Message &reply, const std::shared_ptr<void> &turn);
    /// Notes that REA may have dropped all its Evidence.
    void noteCleared();
    bool hasUnsaved() const { return isBusy() || m_hasChanged; }
    /// Collects all that REA holds. `done` is called when that is stored, or has failed to be.
    void save(const std::function<void()> &done);
    /// Gives up on whatever hasn't been collected, which the case then notes as lost.
    void stop();
    /// Why the last export failed. It is empty if it didn't.
    const bridge::Text &problem() const { return m_problem; }

signals:
    void problemChanged();

private:
    /// Evidence that a client has been answered, and that the case doesn't have yet.
    class Debt;
    using DebtPtr = std::shared_ptr<Debt>;
    using Debts = QList<DebtPtr>;

    /// What a job on the archive's thread leaves to do.
    struct Leftovers
    {
        Debts toFetch;
        Debts toExport;
        Debts needingOtherWay; ///< REA has no resources, so these must be fetched differently.
    };

    void read(const std::function<Leftovers()> &job);
    void fetchNext();
    void exportIfUnknownsAreNew(const DebtPtr &debt);
    void exportAll();
    void onExported(const bridge::Result<> &taken);
    void setProblem(const bridge::Text &problem);
    bool isBusy() const { return m_jobs > 0 || m_fetches > 0 || m_isExporting || m_mustExport; }
    /// Starts whatever is due, and tells those who wait once nothing is.
    void goOn();

    const QString m_owner;
    CaseArchive &m_archive;
    ReaTools &m_tools;
    const std::shared_ptr<Holdings> m_holdings;
    int m_resets; ///< The archive's count of resets at this REA's last call.

    int m_jobs = 0;
    int m_fetches = 0;
    Debts m_toFetch;
    Debts m_toExport;
    Debts m_inExport;          ///< The running export should pay these.
    bool m_hasChanged = false; ///< A call that isn't read-only has ended since the last export.
    bool m_mustExport = false;
    bool m_isExporting = false;
    bool m_isStopped = false;
    bridge::Clock::time_point m_exportBegan;
    QString m_unreadExport; ///< REA has written this file, and the case has yet to take it in.
    bridge::Text m_problem;
    QTimer m_retry;
    QList<std::function<void()>> m_waiting;
};

} // namespace app
