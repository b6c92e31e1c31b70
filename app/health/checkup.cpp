#include "app/health/checkup.h"

#include "app/clients/client_files.h"
#include "app/rea/commands/doctor.h"
#include "app/rea/launch/variables.h"
#include "bridge/log/redactor.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace app {
namespace {

QStringList bridgedFiles(const bridge::Environment &environment)
{
    QStringList files;
    for (const ClientSpec &client : clientSpecs()) {
        const auto read = ClientFiles::read(client, {}, environment);
        for (const FoundEntry &entry : read ? read->entries() : QList<FoundEntry>()) {
            if (entry.role != FoundEntry::Role::Direct)
                files << entry.file << client.file(environment);
        }
    }
    return files;
}

QFuture<rea::Diagnosis> diagnose(const std::optional<ReaLocator> &locator, QObject *context)
{
    if (!locator)
        return finished(rea::Diagnosis{.problem = u"Not run, as the settings aren't valid."_s});
    const bridge::Environment environment = locator->environment();
    return inBackground(context, [environment] { return bridgedFiles(environment); })
        .then([cli = rea::Cli(*locator), context](const QStringList &bridged) {
            return rea::runDoctor(cli, bridged, context);
        })
        .unwrap()
        .then([environment](rea::Diagnosis diagnosis) {
            bridge::Redactor redactor;
            for (const QString &secret : rea::secretsIn(environment))
                redactor.addSecret(secret);
            diagnosis.redact(redactor);
            return diagnosis;
        });
}

/// Adds REA's diagnosis to our own findings. `isStopped` is true if a host is running but accepts
/// no sessions.
QFuture<Checkup> completeCheckup(QList<Finding> own, bool isStopped,
                                 const std::optional<ReaLocator> &locator, QObject *context)
{
    const bridge::Redactor redactor;
    for (Finding &finding : own) {
        for (bridge::Text *text : {&finding.title, &finding.detail, &finding.remedy})
            *text = redactor.redact(text->english());
    }
    return diagnose(locator, context).then([own, isStopped](const rea::Diagnosis &diagnosis) {
        const std::optional<Finding> noEngine = diagnosis.noEngineFinding();
        return Checkup{.isHealthy = !isStopped && !worstOf(own) && diagnosis.isHealthy == true,
                       .version = QCoreApplication::applicationVersion(),
                       .system = u"%1, %2, Qt %3"_s.arg(QSysInfo::prettyProductName(),
                                                        QSysInfo::currentCpuArchitecture(),
                                                        QLatin1StringView(qVersion())),
                       .own = noEngine ? own + QList{*noEngine} : own,
                       .rea = diagnosis};
    });
}

} // namespace

QFuture<Checkup> Checkup::ofHost(const HostChecks &checks, const std::optional<ReaLocator> &locator,
                                 QObject *context)
{
    return completeCheckup(checks.findings(), !checks.host.isListening(), locator, context);
}

QFuture<Checkup> Checkup::withoutHost(const bridge::Result<ReaLocator> &locator, QObject *context)
{
    const Finding noHost{
        Finding::Level::Note, trText("Host"),
        trText("It isn't running, so this is with the environment of this command.")};
    if (!locator)
        return completeCheckup(
            {noHost, {Finding::Level::Error, trText("Settings"), locator.error()}}, false,
            std::nullopt, context);
    return Toolchain::probe(*locator, context)
        .then([=](const Toolchain &tools) {
            QList<Finding> findings{noHost, tools.reaFinding(), tools.nodeFinding()};
            if (const std::optional<Finding> start = tools.startFinding())
                findings.prepend(*start);
            if (tools.sandbox)
                findings.append(rea::Sandbox::findingOf(*tools.sandbox));
            return completeCheckup(findings, false, *locator, context);
        })
        .unwrap();
}

} // namespace app
