#pragma once

#include "app/cases/case_state.h"
#include "app/cases/evidence/case_archive.h"
#include "bridge/model/session_info.h"

namespace app {

/// All that is known about one case at one moment.
struct CaseReport
{
    /// The Evidence of one era in the case's store, or a bundle in its Evidence folder.
    struct Evidence
    {
        QString file;
        qint64 bytes = 0;
        QDateTime savedAt;
        bool isInUse = false; ///< A REA is given it when a call needs it.
        // Only an era has these.
        std::optional<qint64> era;
        std::optional<qint64> records;
        std::optional<qint64> unknowns;
    };

    struct Sample
    {
        QString path;
        QString hash;
        qint64 edits = 0;
        QDateTime lastUsed;
        bool isMissing = false;                    ///< Nothing is at its path.
        std::optional<bridge::SessionState> state; ///< That of its REA, if it has one.
        qint64 pid = 0;

        /// Whether the session's REA has this sample open.
        bool isOpenIn(const bridge::SessionInfo &session) const;
    };

    CaseSettings settings;
    bool isInUse = false;
    QString url;              ///< It is empty while the bridge's settings are invalid.
    bridge::Text problem;     ///< Why the case's sessions fail, or its saved state can't be read.
    bridge::Text saveProblem; ///< Why its Evidence can't be saved just now.
    bridge::Text loss;        ///< What it has lost, if no client has been told yet.
    QString evidenceFolder;
    rea::CaseAdditions additions;
    bridge::Target target;   ///< The sample that a new chat in the case's folder starts on.
    qint64 offeredEdits = 0; ///< Those that came in a package, and that the user has yet to accept.
    QList<Sample> samples;   ///< The last used is first.
    QString setAsideAs; ///< The name under which adding it has set a removed namesake's work aside.
    QList<Evidence> evidence;            ///< The newest is first.
    QList<bridge::SessionInfo> sessions; ///< Only the live ones, the parked included.

    /// Fills in the members from `problem` to `evidence`. It blocks. `archive` is the case's, as it
    /// was a moment ago. `reaVersion` may be unknown, and `environment` is what a REA in no case
    /// gets.
    void readDisk(const CaseArchive::Status &archive, const QString &reaVersion,
                  bridge::Environment environment);
    /// Takes the case's own out of all the sessions.
    void addSessions(const QList<bridge::SessionInfo> &all);
};

} // namespace app
