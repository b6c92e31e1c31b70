#pragma once

#include "app/cases/evidence/evidence_database.h"
#include "app/handover/concealer.h"
#include "app/handover/package_format.h"
#include "app/journal/journal_database.h"
#include "app/journal/notes.h"
#include "app/platform/paths.h"
#include "app/settings/settings.h"
#include "bridge/model/session_info.h"

namespace app {

/// One case as it was at one moment, for a report or a package. Work that goes on meanwhile doesn't
/// show in it. All of this blocks, and only the thread that has opened it may use it.
class CaseSource
{
public:
    struct Request
    {
        QString caseName;
        Paths paths;
        Settings settings;
        QStringList secrets; ///< The tokens, and what else is known to be secret.
        QList<bridge::SessionInfo> liveSessions;
    };

    static bridge::Result<std::unique_ptr<CaseSource>> open(const Request &request);

    const QString &name() const { return m_name; }
    const QString &folder() const { return m_folder; }

    /// It hides secrets, variables' values and other cases, but no home folder.
    const Concealer &concealer() const { return m_concealer; }
    /// Lists the user's home folder, and those of whoever has sent this case.
    const QSet<QString> &homes() const { return m_homes; }

    /// A file is listed once for each way in which it was opened.
    const QList<package::Sample> &samples() const { return m_samples; }
    const QList<Note> &notes() const { return m_notes; }
    /// They include those that the user has yet to accept.
    const QList<Edit> &edits() const { return m_edits; }
    /// Names the REAs, engines and clients that have done the work, with their versions.
    const QStringList &versions() const { return m_versions; }

    bool isCited(const JournalEntry &row) const { return m_citedRows.contains(row.id); }
    /// Whether a file lies in another case's folder, which may lie in this one's.
    bool isOfOtherCase(const QString &path) const;

    qint64 rowCount() const { return m_rowCount; }
    /// Visits the calls and events, oldest first, until `visit` fails. It passes over those about
    /// another case's file, unless a note cites them.
    bridge::Result<> forEachRow(const std::function<bridge::Result<>(const JournalEntry &)> &visit);
    JournalDatabase &journal() { return *m_journal; }
    /// It is null if the case has stored nothing yet.
    EvidenceDatabase *evidence() { return m_evidence.get(); }
    /// Names the engine that has made a record, with its version. It is empty if that is unknown.
    QString engineOf(const QString &evidenceId);

private:
    bridge::Result<> openFiles(const Request &request);
    bridge::Result<> readStore(const Request &request);
    bridge::Result<> readJournal();
    bridge::Result<> readVersions(const QList<bridge::SessionInfo> &liveSessions);
    bridge::Result<> choosePrivateValues(const Request &request);

    QString m_name;
    QString m_folder;
    QStringList m_otherFolders;
    std::unique_ptr<JournalDatabase> m_journal;
    std::unique_ptr<EvidenceDatabase> m_evidence;
    Concealer m_concealer;
    QSet<QString> m_homes;
    QSet<qint64> m_citedRows;
    QList<package::Sample> m_samples;
    QList<Note> m_notes;
    QList<Edit> m_edits;
    QStringList m_versions;
    qint64 m_rowCount = 0;
};

} // namespace app
