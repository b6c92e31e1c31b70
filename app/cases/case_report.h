#pragma once

#include "app/cases/case_state.h"
#include "app/cases/evidence_files.h"
#include "bridge/model/session_info.h"

namespace app {

/// All that is known about one case at one moment.
struct CaseReport
{
    struct Evidence
    {
        evidence_files::File file;
        bool isRestored = false; ///< The case's next new REA is given it.
    };

    CaseSettings settings;
    bool isInUse = false;
    QString url;          ///< It is empty while the bridge's settings are invalid.
    bridge::Text problem; ///< Why the case's sessions fail, or its saved state can't be read.
    QString evidenceFolder;
    rea::CaseAdditions additions;
    std::optional<SavedTarget> target;   ///< What the case's next new REA would open.
    QList<Evidence> evidence;            ///< The newest is first.
    QList<bridge::SessionInfo> sessions; ///< Only the live ones, the parked included.

    /// Fills in the members from `problem` to `evidence`. It blocks. `reaVersion` may be unknown,
    /// and `environment` is what a REA in no case gets.
    void readDisk(const QString &casesFolder, const QString &reaVersion,
                  bridge::Environment environment);
};

} // namespace app
