#include "app/rea/rea3/denial_remedy.h"

#include "app/platform/files.h"
#include "bridge/base/folders.h"

#include <QDir>

using namespace Qt::StringLiterals;
using bridge::Text;

namespace app::rea {
namespace {

/// The variables that set the ceiling for each capability whose name starts with `capability`. A
/// ceiling is the most that REA's permission policy may allow. The variables' names are written
/// without the prefix "REA_".
struct Ceiling
{
    const char *capability;
    const char *roots;
    const char *toggle;
    const char *executables;
    const char *environmentNames;
    const char *origins;
    const char *network;
};

constexpr auto ceilings = std::to_array<Ceiling>({
    {"investigation_input", "INVESTIGATION_INPUT_ROOTS_JSON"},
    {"investigation_workspace_", "EVIDENCE_ROOTS_JSON"},
    {"evidence_", "EVIDENCE_ROOTS_JSON"},
    {"snapshot_", "ANALYSIS_SNAPSHOT_ROOTS_JSON"},
    {"reference_", "REFERENCE_ROOTS_JSON"},
    {"native_mount", nullptr, "ARTIFACT_NATIVE_MOUNT_ENABLED"},
    {"process_capture", "PROCESS_WORKING_ROOTS_JSON", "PROCESS_CAPTURE_ENABLED",
     "PROCESS_EXECUTABLE_ROOTS_JSON", "PROCESS_ALLOWED_ENV_JSON", nullptr,
     "PROCESS_ALLOW_EXTERNAL_NETWORK"},
    {"browser_observe", nullptr, "BROWSER_OBSERVE_ENABLED", nullptr, nullptr,
     "BROWSER_ALLOWED_ORIGINS_JSON"},
    {"browser_automate", nullptr, "BROWSER_SCENARIO_ENABLED",
     "BROWSER_SCENARIO_EXECUTABLE_ROOTS_JSON", "BROWSER_SCENARIO_ALLOWED_ENV_JSON",
     "BROWSER_SCENARIO_ALLOWED_ORIGINS_JSON"},
    {"electron_observe", "ELECTRON_FILE_ROOTS_JSON", "ELECTRON_OBSERVE_ENABLED", nullptr, nullptr,
     "ELECTRON_CDP_ENDPOINTS_JSON"},
    {"electron_automate", "ELECTRON_AUTOMATE_APPLICATION_ROOTS_JSON", "ELECTRON_AUTOMATE_ENABLED",
     "ELECTRON_AUTOMATE_EXECUTABLE_ROOTS_JSON"},
    {"v8_inspector_", "V8_INSPECTOR_FILE_ROOTS_JSON", "V8_INSPECTOR_OBSERVE_ENABLED", nullptr,
     nullptr, "V8_INSPECTOR_ENDPOINTS_JSON"},
    {"javascript_replay", "JAVASCRIPT_REPLAY_ROOTS_JSON", "JAVASCRIPT_REPLAY_ENABLED"},
    {"managed_runtime", "MANAGED_RUNTIME_ROOTS_JSON", "MANAGED_RUNTIME_ENABLED"},
});

Text objectionTo(const QString &root)
{
    const QString real = realPath(root);
    if (!QDir::isAbsolutePath(root) || !QFileInfo::exists(root))
        return DenialRemedy::trText("%1 doesn't exist, and REA takes only a root that does.")
            .arg(root);
    // Never propose the whole home folder or a folder above it, since one click would allow it.
    if (QDir(real).isRoot() || bridge::isWithin(realPath(QDir::homePath()), real))
        return DenialRemedy::trText("Allowing %1 would open your whole home folder. Use a folder "
                                    "of its own for this work.")
            .arg(root);
    return {};
}

class Proposal
{
public:
    explicit Proposal(const bridge::Environment &current)
        : m_current(current)
    {
    }

    void switchOn(const char *variable)
    {
        if (variable && m_current.value(nameOf(variable)) != u"true")
            changes.insert(nameOf(variable), u"true"_s);
    }

    void add(const char *variable, const QStringList &wanted)
    {
        if (!variable)
            return;
        const QString name = nameOf(variable);
        const bool areRoots = Variable::named(name).kind == Variable::Kind::Roots;
        // A program's folder would let an agent run every other program in it too.
        const bool namesPrograms = name.contains(u"_EXECUTABLE_");
        QStringList items = parseList(m_current.value(name));
        for (QString item : wanted) {
            // REA doesn't start if a root has gone, and a file is sooner renamed than its folder.
            if (areRoots && !isFolder(item) && (!namesPrograms || !QFileInfo::exists(item)))
                item = QFileInfo(item).path();
            if (const Text why = areRoots ? objectionTo(item) : Text(); !why.isEmpty()) {
                objection = why;
                continue;
            }
            const bool isCovered =
                std::any_of(items.cbegin(), items.cend(), [&](const QString &old) {
                    return old == item
                           || (areRoots
                               && bridge::isWithin(QDir::cleanPath(item), QDir::cleanPath(old)));
                });
            if (!isCovered)
                changes.insert(name, serializeList(items << item));
        }
    }

    VariableChanges changes;
    Text objection; ///< Why a root was left out, if one was.

private:
    static QString nameOf(const char *variable) { return u"REA_"_s + QLatin1StringView(variable); }

    const bridge::Environment &m_current;
};

} // namespace

DenialRemedy DenialRemedy::of(const Denial &denial, const bridge::SessionInfo &session,
                              const bridge::Environment &current)
{
    Proposal proposal(current);
    bool hasCeiling = false;
    for (const Ceiling &ceiling : ceilings) {
        if (!denial.capability.startsWith(QLatin1StringView(ceiling.capability)))
            continue;
        hasCeiling = true;
        proposal.switchOn(ceiling.toggle);
        proposal.add(ceiling.roots, denial.missing[u"roots"_s]);
        proposal.add(ceiling.executables, denial.missing[u"executables"_s]);
        proposal.add(ceiling.environmentNames, denial.missing[u"environment_names"_s]);
        proposal.add(ceiling.origins, denial.missing[u"origins"_s]);
        if (denial.missing[u"network"_s].contains(u"external"))
            proposal.switchOn(ceiling.network);
    }
    for (const QString &name : session.ownVariables) {
        if (proposal.changes.contains(name))
            return {{},
                    trText("Its client sets %1 for itself, so change it in that client's entry.")
                        .arg(name)};
    }
    if (!proposal.changes.isEmpty())
        return {proposal.changes};
    if (!hasCeiling)
        return {{}, trText("No variable is known that allows this capability.")};
    if (!proposal.objection.isEmpty())
        return {{}, proposal.objection};
    if (session.hasOldLaunch)
        return {{}, trText("New sessions are allowed this already. Restart this one.")};
    return {{},
            trText("The ceiling allows it already. It needs a grant, which the client or the "
                   "project's grants can give.")};
}

} // namespace app::rea
