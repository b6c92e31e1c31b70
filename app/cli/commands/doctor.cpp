#include "app/cli/host_command.h"
#include "app/control/host_reports.h"
#include "app/present/diagnostics.h"

namespace app::control {

void listMembers(rea::Diagnosis::FailedCheck &value, Members &member)
{
    member("name", value.name);
    member("classification", value.classification);
    member("detail", value.detail);
    member("rea_remedy", value.reaRemedy);
    member("remedy", value.remedy);
}

void listMembers(rea::Diagnosis::Engine &value, Members &member)
{
    member("id", value.id);
    member("configured", value.isConfigured);
    member("available", value.isAvailable);
    member("version", value.version);
    member("failed_checks", value.failedChecks);
}

void listMembers(rea::Diagnosis::Registration &value, Members &member)
{
    member("client", value.client);
    member("file", value.file);
    member("state", value.state);
    member("remedy", value.remedy);
    member("bridged", value.isBridged);
}

void listMembers(rea::Diagnosis &value, Members &member)
{
    member("healthy", value.isHealthy);
    member("rea_healthy", value.reaSaysHealthy);
    member("problem", value.problem);
    member("version", value.version);
    member("engines", value.engines);
    member("failed_checks", value.failedChecks);
    member("registrations", value.registrations);
}

} // namespace app::control

namespace app::cli {
namespace {

struct CheckupReport : Report<Checkup>
{
    using Report::Report;
    REPORT_FIELD(bool, isHealthy, "healthy", source.isHealthy);
    REPORT_FIELD(QString, version, "version", source.version);
    REPORT_FIELD(QString, system, "system", source.system);
    REPORT_FIELD(QList<control::FindingReport>, checks, "checks", source.own);
    REPORT_FIELD(rea::Diagnosis, diagnosis, "rea", source.rea);
};

Finding findingOf(const control::FindingReport &report)
{
    using Level = Finding::Level;
    Finding finding{Level::Ok, report.title, report.detail, report.remedy};
    for (const Level level : {Level::Note, Level::Warning, Level::Error}) {
        if (report.level == nameOf(level))
            finding.level = level;
    }
    return finding;
}

} // namespace

Command doctorCommand()
{
    return HostCommand<CheckupReport>("doctor",
                                      "Check the bridge and REA; the report is fit to share")
        .waitForever()
        .handle([](StandaloneOperations &operations, const Call &call) {
            return operations.health.checkup(call.context);
        })
        .print([](const CheckupReport &report) {
            Checkup checkup{
                .version = report.version, .system = report.system, .rea = report.diagnosis};
            for (const control::FindingReport &check : report.checks)
                checkup.own.append(findingOf(check));
            return Output(diagnosticsOf(checkup),
                          report.isHealthy ? ExitCode::Done : ExitCode::Failed);
        });
}

} // namespace app::cli
