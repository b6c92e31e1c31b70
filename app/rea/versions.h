#pragma once

#include "app/rea/version_range.h"
#include "bridge/process/environment.h"

#include <QJsonObject>
#include <QStringList>

/// What differs between REA's versions. Where a tool list or a reply shows the difference, these
/// functions go by that, and not by the version's number.
namespace app::rea {

/// The tool that reports REA's identity, its target and the state of its other tools.
constexpr QLatin1StringView statusTool("binary_session");
/// REA's hot-cold profile hides most tools until this one is asked for them.
constexpr QLatin1StringView loaderTool("discover_tools");
constexpr QLatin1StringView exportTool("export_evidence_bundle");
constexpr QLatin1StringView importTool("import_evidence_bundle");
/// REA 6 answers this one with its Evidence, or with the records that fit a filter.
constexpr QLatin1StringView bundleTool("get_evidence_bundle");

/// Whether this version is below 4, and so has a permission policy that SIGHUP reloads.
/// False if it isn't a version.
bool hasPolicy(const QString &version);
/// Whether this is version 4 or later, which ignores the ceilings. False if it isn't a version.
bool lacksPolicy(const QString &version);

/// Whether this version is below 6.9, and so can't keep Ghidra's work. False if it isn't a version.
bool lacksCheckpoints(const QString &version);

/// Whether a REA with this environment may hold a project's grants.
bool readsGrants(const QString &version, const bridge::Environment &environment);

/// Returns the Node.js versions that the newest REA we know of accepts. This is used until an
/// installed package states its own range.
VersionRange nodeOfLatest();
/// Returns the Node.js versions that REA 3.1 accepts. No later REA accepts a version outside this
/// range.
VersionRange nodeOfOldest();

/// Returns the releases of Ghidra that a remedy from REA's doctor asks for. The range is empty if
/// the remedy names none.
VersionRange ghidraAskedForIn(const QString &remedy);

/// Returns values of REA_MCP_TOOL_FAMILIES that still allow the analysis of native code, the
/// largest selection first. There are none for a version that is known to lack the variable.
QStringList toolSelections(const QString &version);

/// Returns the arguments that make `binary_session` give its most detailed result, according to its
/// input schema.
QJsonObject fullDetailArguments(const QJsonValue &inputSchema);

/// Returns one object for each tool in `tool_availability`, with its `name` and all its other
/// facts. REA 3 lists the tools in that form, while later versions group the names of tools whose
/// facts are the same.
QList<QJsonObject> toolsIn(const QJsonValue &availability);

enum class EvidenceRoute {
    None,
    Snapshot,           ///< REA 3 needs a permission to export, but hands out a snapshot freely.
    Export,             ///< REA writes a bundle of any size.
    DiscoverThenExport, ///< The hot-cold profile hides that tool until it is asked for.
    Get,                ///< The bundle comes in a reply, which limits its size.
};

/// Returns the way to get the Evidence out of a REA that has these tools.
EvidenceRoute evidenceRoute(const QStringList &tools);

/// Returns the open target that `result` describes, with `path` and perhaps `sha256`, or an empty
/// object if it describes none. `result` is a status, or the result of opening a target.
QJsonObject targetIn(const QJsonValue &result);
/// Whether the tool opens a target in place of the last one.
bool opensTarget(const QString &tool);
/// Whether no target is open once the tool has succeeded.
bool closesTarget(const QString &tool);
/// Whether the tool succeeds only when REA has nothing left to clean up.
bool finishesCleanup(const QString &tool);
/// Whether the purpose of the tool is to discard the Evidence.
bool discardsEvidence(const QString &tool);
/// Whether the Evidence may be gone after the tool has run in this version, which may be unknown.
bool mayClearEvidence(const QString &tool, const QString &version);
} // namespace app::rea
