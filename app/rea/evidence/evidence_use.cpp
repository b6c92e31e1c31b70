#include "app/rea/evidence/evidence_use.h"

#include "app/rea/evidence/record.h"
#include "app/rea/versions.h"
#include "bridge/base/fixed_limits.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::limits::MiB;

namespace app::rea {
namespace {

using Everything = EvidenceUse::Everything;
using Unknowns = EvidenceUse::Unknowns;

/// A larger request isn't one of the few whose parameters matter here.
QJsonValue parametersIfSmall(const bridge::Message &request)
{
    return request.bytes.size() <= bridge::limits::smallMessage
               ? QJsonDocument::fromJson(request.bytes)[u"params"]
               : QJsonValue();
}

/// Returns three quarters of what REA retains. For REA 6 that depends on its heap, and this assumes
/// Node.js's usual 4 GiB.
Everything allThatFits(const QString &version)
{
    return lacksPolicy(version) ? Everything{.mostBytes = 128 * MiB, .mostRecords = 100'000}
                                : Everything{.mostBytes = 48 * MiB, .mostRecords = 7500};
}

void addResourceUse(EvidenceUse &use, const QString &uri, Everything all)
{
    if (uri.startsWith(u"rea://unknown/")) {
        use.unknowns = Unknowns::Read;
    } else if (uri.startsWith(u"rea://function/")) {
        all.sample = uri.section(u'/', 3, 3).toLatin1();
        all.operation = "analyze_function";
        use.everything = all;
    } else if (uri.startsWith(u"rea://artifact/")) {
        all.operation = "inventory_artifact";
        use.everything = all;
    }
}

std::optional<Everything> wholeReadBy(const bridge::Message &call, const QString &version,
                                      const QByteArray &sample)
{
    Everything all = allThatFits(version);
    const QString &tool = call.name;
    if (tool == exportTool || tool == u"snapshot_evidence_bundle")
        return all;
    if (tool != bundleTool && tool != u"close_binary" && !discardsEvidence(tool))
        return std::nullopt;
    const QJsonValue arguments = parametersIfSmall(call)[u"arguments"];
    if (tool != bundleTool) {
        all.sample = arguments[u"snapshot_path"].isString() ? sample : QByteArray();
        return arguments[u"save_path"].isString() || !all.sample.isEmpty() ? std::optional(all)
                                                                           : std::nullopt;
    }
    const QJsonValue filters = arguments[u"filters"];
    if (filters[u"evidence_id"].isString())
        return std::nullopt;
    all.sample = filters[u"target_sha256"].toString().toUtf8();
    all.operation = filters[u"operation"].toString().toUtf8();
    // REA 6's reply has the bundle twice, once as escaped text, and ends at 10 MiB.
    if (lacksPolicy(version) && arguments[u"detail"].toString(u"complete"_s) == u"complete")
        all.mostBytes = 4 * MiB;
    return all;
}

Unknowns unknownsUsedBy(const bridge::Message &call, const QString &version)
{
    static const QStringList readers{u"list_unknowns"_s, u"verify_unknown_resolution"_s,
                                     u"verify_reconstruction"_s};
    static const QStringList addersOfRea6{u"build_call_path"_s,
                                          u"capture_process_scenario"_s,
                                          u"compare_application_versions"_s,
                                          u"compare_artifacts"_s,
                                          u"compare_functions"_s,
                                          u"compare_javascript_export_shapes"_s,
                                          u"compare_managed_members"_s,
                                          u"compare_process_captures"_s,
                                          u"compare_source_to_bundle"_s,
                                          u"correlate_static_and_runtime"_s,
                                          u"find_changed_behavior"_s,
                                          u"inspect_native_api"_s,
                                          u"trace_call_path"_s,
                                          u"trace_feature"_s,
                                          u"verify_managed_native_boundaries"_s,
                                          u"verify_reconstruction"_s};
    if (call.name == u"record_unknown" || call.name == u"update_unknown")
        return Unknowns::Changed;
    if (call.bytes.contains(R"("unknown_registry_approved")"))
        return Unknowns::AddedOnRequest;
    if (lacksPolicy(version) && addersOfRea6.contains(call.name))
        return Unknowns::MaybeAdded;
    return readers.contains(call.name) ? Unknowns::Read : Unknowns::Untouched;
}

} // namespace

EvidenceUse EvidenceUse::of(const bridge::Message &request, const QString &version,
                            const QByteArray &sample)
{
    constexpr qsizetype mostNamed = 10'000;
    EvidenceUse use{.named = evidenceIdsIn(request.bytes, mostNamed)};
    if (!request.isToolCall()) {
        addResourceUse(use, parametersIfSmall(request)[u"uri"].toString(), allThatFits(version));
        return use;
    }
    use.everything = wholeReadBy(request, version, sample);
    use.unknowns = unknownsUsedBy(request, version);
    if (use.everything && use.unknowns == Unknowns::Untouched)
        use.unknowns = Unknowns::Read;
    use.readsFiles = request.name == importTool
                     || (request.name == u"compare_bundles" && lacksPolicy(version))
                     || (opensTarget(request.name) && request.bytes.contains(R"("snapshot_path")"))
                     || request.bytes.contains(R"("investigation_run")");
    return use;
}

bool readsEvidence(const bridge::Message &request)
{
    return request.isRequest() && request.method == u"resources/read"
           && EvidenceUse::of(request, {}, {}).needsEvidence();
}

} // namespace app::rea
