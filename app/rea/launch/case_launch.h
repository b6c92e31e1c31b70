#pragma once

#include "app/rea/launch/variables.h"
#include "app/settings/case_settings.h"
#include "bridge/process/launch.h"

/// What the bridge adds to the launch of a REA in a case, beyond the case's own variables.
namespace app::rea {

/// Where one case's saved state is kept. None of it is in the case's own folder.
struct CaseFolders
{
    CaseFolders(const QString &casesFolder, const QString &caseName);

    QString root;
    QString
        store; ///< The file with the case's Evidence, samples and edits. No sandbox can reach it.
    QString evidence; ///< The folder through which REA exports and imports Evidence.
    QString checkpoints;
};

/// REA 3 analyses a folder, such as a JavaScript application, only below the roots in this
/// variable.
constexpr QLatin1StringView inputRootsVariable("REA_INVESTIGATION_INPUT_ROOTS_JSON");

struct CaseAdditions
{
    DECLARE_TR_TEXT(app::rea::CaseAdditions)

public:
    QMap<QString, QString> variables;
    /// Why REA gets no checkpoint folder although the case asks for one. It is empty if it does.
    bridge::Text whyNoCheckpoints;

    /// `version` is REA's, and may be unknown. `environment` is all else that REA gets. `worktree`
    /// is the git worktree of the case's folder that this REA works in, if any.
    static CaseAdditions of(const CaseSettings &settings, const CaseFolders &folders,
                            const QString &version, const bridge::Environment &environment,
                            const QString &worktree = {});

    /// Returns `environment` with only those additions that may change what REA lists.
    bridge::Environment asListed(bridge::Environment environment) const;
};

/// Returns the changes with which the case's own lists of roots follow its folder to a new place. A
/// root changes only if it has gone from the old folder, and is in the new one. This looks at the
/// disk.
VariableChanges rootsAfterMove(const CaseSettings &before, const QString &newFolder);

/// Says why no REA can start in this case, or nothing if one can. It looks at the disk.
bridge::Text problemWith(const CaseSettings &settings);

/// Says that a case's folder is reached by a link that a sandbox or a sample could have made.
bridge::Text untrustedLink(const QString &caseFolder);

/// Makes the case's state folders, and gives `launch` the additions.
bridge::Result<> addCaseTo(bridge::Launch &launch, const CaseAdditions &additions,
                           const CaseFolders &folders);

} // namespace app::rea
