#pragma once

#include "app/cases/samples/sample_tables.h"
#include "app/rea/launch/case_launch.h"

#include <QJsonArray>

namespace app {

/// What earlier formats kept in a case's `state.json`, and what has yet to be taken into the case's
/// database. The file is removed once nothing is left. All these functions block, and any thread
/// may call them.
struct CaseState
{
    DECLARE_TR_TEXT(app::CaseState)

public:
    QJsonArray oldTargets;   ///< The calls with which its REAs had opened their targets.
    QStringList oldFiles;    ///< The names of the bundles in its Evidence folder.
    QStringList oldProblems; ///< The failed saves that nobody has been told of.

    /// Returns the old targets as samples of a case with this real folder.
    QList<KnownSample> oldSamples(const QString &caseFolder) const;

    static bridge::Result<CaseState> load(const rea::CaseFolders &folders);
    /// Like `load`, but it renames a damaged file, so that only the first reader fails.
    static bridge::Result<CaseState> loadOrSetAside(const rea::CaseFolders &folders);
    /// Reads the state, has `edit` change it, and writes it again.
    static bridge::Result<> change(const rea::CaseFolders &folders,
                                   const std::function<void(CaseState &)> &edit);
};

} // namespace app
