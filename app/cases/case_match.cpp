#include "app/cases/case_match.h"

#include "app/platform/git_worktrees.h"
#include "app/settings/case_settings.h"
#include "bridge/base/folders.h"

using bridge::isWithin;

namespace app {
namespace {

/// Finds the case that has the same place as `folder` in another checkout of the repository.
std::optional<CaseMatch> matchInOtherCheckout(const QString &folder, const GitWorktree &tree,
                                              const QList<CaseOnDisk> &cases)
{
    const QString below = folder.sliced(tree.top.size());
    std::optional<CaseMatch> match =
        CaseMatch::byPath(tree.mainTree.isEmpty() ? tree.repository : tree.mainTree + below, cases);
    if (match) {
        match->top =
            tree.top + (tree.mainTree.isEmpty() ? QString() : match->top.mid(tree.mainTree.size()));
        return match;
    }
    for (const QString &sibling : tree.siblings()) {
        std::optional<CaseMatch> other = CaseMatch::byPath(sibling + below, cases);
        // A worktree that merely lies among a case's samples doesn't bring its siblings along.
        if (!other || !isWithin(other->top, sibling))
            continue;
        other->top = tree.top + other->top.sliced(sibling.size());
        if (match)
            other->problem = CaseMatch::trText("This is a worktree of both the cases \"%1\" and "
                                               "\"%2\". Name the case with --case.")
                                 .arg(match->found.name, other->found.name);
        match = other;
    }
    return match;
}

} // namespace

std::optional<CaseMatch> CaseMatch::byPath(const QString &folder, const QList<CaseOnDisk> &cases)
{
    std::optional<CaseMatch> deepest;
    for (const CaseOnDisk &each : cases) {
        // A connector that started before the folder became a link still reports the old path.
        const QString &top = isWithin(folder, each.real) ? each.real : each.folder;
        if (!isWithin(folder, top))
            continue;
        if (!deepest || top.size() > deepest->top.size())
            deepest = {each, top};
        else if (top.size() == deepest->top.size() && each.name != deepest->found.name)
            deepest->problem = sharedFolderProblem(deepest->found.name, each.name, each.real);
    }
    return deepest;
}

std::optional<CaseMatch> CaseMatch::of(const QString &folder, const QList<CaseOnDisk> &cases)
{
    std::optional<CaseMatch> direct = byPath(folder, cases);
    for (const GitWorktree &tree :
         cases.isEmpty() ? QList<GitWorktree>() : GitWorktree::holding(folder)) {
        // A worktree that is a case's folder, or that holds one, is that case's.
        if (direct && isWithin(direct->top, tree.top))
            break;
        std::optional<CaseMatch> match = matchInOtherCheckout(folder, tree, cases);
        // An archive that is unpacked in a case may bring a worktree's files along. So within a
        // case, a worktree counts only for a case that lies inside that one.
        if (!match
            || (direct
                && (match->found.real == direct->found.real
                    || !isWithin(match->found.real, direct->found.real))))
            continue;
        if (tree.hasMoved)
            match->problem = trText("This worktree of the case \"%1\" has been moved. Run \"git "
                                    "worktree repair\" in it.")
                                 .arg(match->found.name);
        return match;
    }
    return direct;
}

} // namespace app
