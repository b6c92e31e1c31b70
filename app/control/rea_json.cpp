#include "app/control/rea_json.h"

#include "app/control/json_mapping.h"

namespace app::control {
namespace json {

template <>
struct Members<rea::Diagnosis::FailedCheck>
{
    static void visit(auto &value, auto member)
    {
        member("name", value.name);
        member("classification", value.classification);
        member("detail", value.detail);
        member("rea_remedy", value.reaRemedy);
        member("remedy", value.remedy);
    }
};

template <>
struct Members<rea::Diagnosis::Engine>
{
    static void visit(auto &value, auto member)
    {
        member("id", value.id);
        member("configured", value.isConfigured);
        member("available", value.isAvailable);
        member("version", value.version);
        member("failed_checks", value.failedChecks);
    }
};

template <>
struct Members<rea::Diagnosis::Registration>
{
    static void visit(auto &value, auto member)
    {
        member("client", value.client);
        member("file", value.file);
        member("state", value.state);
        member("remedy", value.remedy);
        member("bridged", value.isBridged);
    }
};

template <>
struct Members<rea::Diagnosis>
{
    static void visit(auto &value, auto member)
    {
        member("healthy", value.isHealthy);
        member("rea_healthy", value.reaSaysHealthy);
        member("problem", value.problem);
        member("version", value.version);
        member("engines", value.engines);
        member("failed_checks", value.failedChecks);
        member("registrations", value.registrations);
    }
};

template <>
struct Members<rea::Inspection::Identity>
{
    static void visit(auto &value, auto member)
    {
        member("package", value.package);
        member("package_version", value.packageVersion);
        member("server", value.server);
        member("server_version", value.serverVersion);
        member("sdk", value.sdk);
        member("protocol", value.protocol);
    }
};

template <>
struct Members<rea::Inspection::Target>
{
    static void visit(auto &value, auto member)
    {
        member("path", value.path);
        member("sha256", value.sha256);
        member("format", value.format);
        member("kind", value.kind);
        member("architecture", value.architecture);
    }
};

template <>
struct Members<rea::Inspection::Binding>
{
    static void visit(auto &value, auto member)
    {
        member("provider", value.provider);
        member("version", value.version);
        member("selection_source", value.selectionSource);
        member("profile", value.profile);
    }
};

template <>
struct Members<rea::Inspection::Verdict>
{
    static void visit(auto &value, auto member)
    {
        member("status", value.status);
        member("reason", value.reason);
    }
};

template <>
struct Members<rea::Inspection::Candidate>
{
    static void visit(auto &value, auto member)
    {
        member("provider", value.provider);
        member("version", value.version);
        member("selected", value.isSelected);
        member("availability", value.availability);
        member("target_support", value.targetSupport);
    }
};

template <>
struct Members<rea::Inspection::LineageSnapshot>
{
    static void visit(auto &value, auto member)
    {
        member("observed_at", value.observedAt);
        member("status", value.status);
        member("reason", value.reason);
        member("provider", value.provider);
        member("launcher_pid", value.launcherPid);
        member("descendant_pids", value.descendantPids);
    }
};

template <>
struct Members<rea::Inspection::Tool>
{
    static void visit(auto &value, auto member)
    {
        member("name", value.name);
        member("available", value.isAvailable);
        member("reason", value.reason);
        member("remedy", value.remedy);
        member("missing_client_features", value.missingClientFeatures);
    }
};

template <>
struct Members<rea::Inspection>
{
    static void visit(auto &value, auto member)
    {
        member("id", value.sessionId);
        member("identity", value.identity);
        member("open", value.isOpen);
        member("target", value.target);
        member("run_id", value.runId);
        member("binding", value.binding);
        member("candidates", value.candidates);
        member("lineage_status", value.lineageStatus);
        member("lineage_history", value.lineageHistory);
        member("tools", value.tools);
    }
};

template <>
struct Members<rea::SavedEvidence>
{
    static void visit(auto &value, auto member)
    {
        member("file", value.file);
        member("bytes", value.bytes);
        member("records", value.records);
    }
};

} // namespace json

QJsonValue toJson(const rea::Diagnosis &diagnosis)
{
    return json::write(diagnosis);
}

QJsonValue toJson(const rea::Inspection &inspection)
{
    return json::write(inspection);
}

QJsonValue toJson(const rea::SavedEvidence &evidence)
{
    return json::write(evidence);
}

rea::Diagnosis diagnosisFrom(const QJsonValue &report)
{
    return json::read<rea::Diagnosis>(report);
}

rea::Inspection inspectionFrom(const QJsonValue &report)
{
    return json::read<rea::Inspection>(report);
}

rea::SavedEvidence savedEvidenceFrom(const QJsonValue &report)
{
    return json::read<rea::SavedEvidence>(report);
}

} // namespace app::control
