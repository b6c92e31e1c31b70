#include "app/rea/launch/case_launch.h"

#include "app/platform/files.h"
#include "app/platform/os.h"
#include "app/rea/launch/variables.h"
#include "app/rea/versions.h"
#include "bridge/base/folders.h"
#include "bridge/base/this_os.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::Text;

namespace app::rea {
namespace {

constexpr auto evidenceRootsVariable = "REA_EVIDENCE_ROOTS_JSON"_L1;
constexpr auto importTimeVariable = "REA_GHIDRA_STARTUP_TIMEOUT_MS"_L1;
constexpr auto checkpointVariable = "REA_GHIDRA_CHECKPOINT_DIR"_L1;

Text obstacleToCheckpoints(const QString &version, const bridge::Environment &environment)
{
    // REA takes only a folder that starts with "/", and doesn't start with any other.
    if (bridge::isWindows)
        return CaseAdditions::trText("REA has no checkpoints on Windows.");
    if (lacksCheckpoints(version))
        return CaseAdditions::trText("Checkpoints need REA 6.9 or later, and this is %1.")
            .arg(version);
    for (const auto name : {"PROJECT_PATH"_L1, "SEED_FILE"_L1, "NATIVEAOT_JAR"_L1, "LANGUAGE_ID"_L1,
                            "DISABLED_ANALYZERS"_L1}) {
        if (const QString variable = u"REA_GHIDRA_"_s + name;
            !environment.value(variable).isEmpty())
            return CaseAdditions::trText("REA makes no checkpoints while %1 is set.").arg(variable);
    }
    return {};
}

} // namespace

CaseFolders::CaseFolders(const QString &casesFolder, const QString &caseName)
    : root(casesFolder + u'/' + caseName)
    , store(root + "/evidence.sqlite"_L1)
    , evidence(root + "/evidence"_L1)
    , checkpoints(root + "/checkpoints"_L1)
{
}

CaseAdditions CaseAdditions::of(const CaseSettings &settings, const CaseFolders &folders,
                                const QString &version, const bridge::Environment &environment,
                                const QString &worktree)
{
    CaseAdditions additions;
    if (!lacksPolicy(version) && !environment.contains(inputRootsVariable)) {
        QStringList inputs{settings.folder, worktree};
        inputs.removeAll(QString());
        additions.variables.insert(inputRootsVariable, serializeList(inputs));
    }
    // REA 3 exports and imports Evidence only below its roots. A bad value is left for it to
    // report.
    const QString roots = environment.value(evidenceRootsVariable, u"[]"_s);
    if (!lacksPolicy(version) && Variable::named(evidenceRootsVariable).check(roots))
        additions.variables.insert(evidenceRootsVariable,
                                   serializeList(parseList(roots) << folders.evidence));
    // REA's own 330 s are too few for a large program, and a case is where those are analysed.
    if (lacksPolicy(version) && !environment.contains(importTimeVariable))
        additions.variables.insert(importTimeVariable,
                                   QString::number(std::chrono::milliseconds(2h).count()));
    if (settings.hasCheckpoints)
        additions.whyNoCheckpoints = obstacleToCheckpoints(version, environment);
    if (settings.hasCheckpoints && additions.whyNoCheckpoints.isEmpty())
        additions.variables.insert(checkpointVariable, folders.checkpoints);
    return additions;
}

bridge::Environment CaseAdditions::asListed(bridge::Environment environment) const
{
    // REA lists the same tools whatever its roots and time limits are.
    if (variables.contains(checkpointVariable))
        environment.insert(checkpointVariable, u"any"_s);
    return environment;
}

VariableChanges rootsAfterMove(const CaseSettings &before, const QString &newFolder)
{
    VariableChanges changes;
    for (const auto &[name, value] : before.variables.asKeyValueRange()) {
        if (Variable::named(name).kind != Variable::Kind::Roots)
            continue;
        const QStringList given = parseList(value);
        QStringList roots = given;
        for (QString &root : roots) {
            if (!bridge::isWithin(root, before.folder) || QFileInfo::exists(root))
                continue;
            if (const QString moved = newFolder + root.sliced(before.folder.size());
                QFileInfo::exists(moved))
                root = moved;
        }
        if (roots != given)
            changes.insert(name, serializeList(roots));
    }
    return changes;
}

Text problemWith(const CaseSettings &settings)
{
    if (!settings.problem.isEmpty())
        return settings.problem;
    if (!isFolder(settings.folder))
        return CaseAdditions::trText("The folder of the case \"%1\" has gone: %2")
            .arg(settings.name, settings.folder);
    // A sample or an agent in the outer case could have made a link there, to claim another folder.
    const QString &outer = settings.outerFolder;
    if (!outer.isEmpty()
        && !bridge::isSamePath(realPath(settings.folder),
                               realPath(outer) + settings.folder.sliced(outer.size())))
        return untrustedLink(settings.folder);
    return {};
}

Text untrustedLink(const QString &caseFolder)
{
    return CaseAdditions::trText("The case's folder %1 leads to %2 by a link. If that is right, "
                                 "set the case's folder again.")
        .arg(caseFolder, realPath(caseFolder));
}

bridge::Result<> addCaseTo(bridge::Launch &launch, const CaseAdditions &additions,
                           const CaseFolders &folders)
{
    // REA sets no limit on the time that it takes to save a checkpoint as it exits.
    constexpr auto checkpointGrace = 30min;

    launch.environment.insert(additions.variables);
    QStringList needed{folders.root, folders.evidence};
    if (additions.variables.contains(checkpointVariable)) {
        launch.shortestGrace = checkpointGrace;
        needed.append(folders.checkpoints);
    }
    bridge::Result<> made;
    for (const QString &folder : std::as_const(needed))
        made = made.and_then([&folder] { return os::ensurePrivateFolder(folder); });
    return made;
}

} // namespace app::rea
