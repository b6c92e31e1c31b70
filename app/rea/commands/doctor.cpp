#include "app/rea/commands/doctor.h"

#include "app/rea/replies.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::rea {
namespace {

Diagnosis::FailedCheck readCheck(const QJsonValue &check)
{
    return {.name = textOf(check[u"name"]),
            .classification = textOf(check[u"classification"]),
            .detail = textOf(check[u"detail"]),
            .reaRemedy = textOf(check[u"remediation"])};
}

/// Returns the checks that failed. `engine` is empty for REA's general checks, each of which names
/// its own subject.
QList<Diagnosis::FailedCheck> failuresIn(const QJsonArray &checks, const QString &engine = {})
{
    QList<Diagnosis::FailedCheck> failures;
    for (const QJsonValue check : checks) {
        if (!check.isObject() || check[u"ok"].toBool())
            continue;
        Diagnosis::FailedCheck failure = readCheck(check);
        failure.remedy = failure.remedyFor(engine.isEmpty() ? failure.subject() : engine).english();
        failures.append(failure);
    }
    return failures;
}

/// Returns the first of these members that is an array. REA 3's summary uses different keys from
/// its full report and from later versions.
QJsonArray firstArray(const QJsonValue &object, std::initializer_list<QStringView> keys)
{
    for (const QStringView key : keys) {
        if (object[key].isArray())
            return object[key].toArray();
    }
    return {};
}

/// REA reports on Hopper only among its general checks.
std::optional<Diagnosis::Engine> hopperIn(const QJsonArray &checks)
{
    const QString id = u"hopper"_s;
    QJsonArray aboutHopper;
    bool isConfigured = true;
    for (const QJsonValue each : checks) {
        const Diagnosis::FailedCheck check = readCheck(each);
        if (check.subject() == id)
            aboutHopper.append(each);
        if (check.name == id && check.classification == u"missing_analysis_engine")
            isConfigured = false;
    }
    if (aboutHopper.isEmpty())
        return std::nullopt;
    const QList<Diagnosis::FailedCheck> failures = failuresIn(aboutHopper, id);
    return Diagnosis::Engine{id, isConfigured, failures.isEmpty(), {}, failures};
}

QList<Diagnosis::Engine> enginesIn(const QJsonValue &report, const QJsonArray &checks)
{
    QList<Diagnosis::Engine> engines;
    for (const QJsonValue engine : firstArray(report, {u"providerInspections", u"providers"})) {
        const QString id = textOf(engine[u"id"]);
        const bool hasSnakeCase = engine[u"provider_version"].isString();
        engines.append({id, boolOf(engine[u"configured"]), boolOf(engine[u"available"]),
                        textOf(engine[hasSnakeCase ? u"provider_version"_s : u"providerVersion"_s]),
                        failuresIn(firstArray(engine, {u"checks", u"failed_checks"}), id)});
    }
    if (const std::optional<Diagnosis::Engine> hopper = hopperIn(checks))
        engines.append(*hopper);
    return engines;
}

Diagnosis readDiagnosis(const Result<QJsonObject> &output, const QStringList &bridgedFiles)
{
    if (!output)
        return {.problem = output.error().english()};
    const QJsonValue report = *output;
    const QJsonArray checks =
        firstArray(report, {u"checks", u"scope_checks", u"failed_scope_checks"});
    Diagnosis diagnosis{.reaSaysHealthy = boolOf(report[u"healthy"]),
                        .problem = Cli::errorIn(*output),
                        .version = textOf(report[u"identity"][u"cli_package_version"]),
                        .engines = enginesIn(report, checks),
                        .failedChecks = failuresIn(checks)};
    for (const QJsonValue entry : report[u"identity"][u"registrations"].toArray())
        diagnosis.registrations.append({textOf(entry[u"client"]), textOf(entry[u"config_path"]),
                                        textOf(entry[u"state"]), textOf(entry[u"remediation"]),
                                        bridgedFiles.contains(entry[u"config_path"].toString())});

    // We overrule an unhealthy verdict only if REA lists its checks, and none of the failed ones
    // matters to a user of the bridge.
    const bool faultsDontMatter =
        !checks.isEmpty() && diagnosis.generalFailures().isEmpty()
        && std::none_of(diagnosis.engines.cbegin(), diagnosis.engines.cend(),
                        std::mem_fn(&Diagnosis::Engine::isBroken));
    if (diagnosis.reaSaysHealthy)
        diagnosis.isHealthy = *diagnosis.reaSaysHealthy || faultsDontMatter;
    return diagnosis;
}

} // namespace

QFuture<Diagnosis> runDoctor(const Cli &cli, const QStringList &bridgedFiles, QObject *context)
{
    return cli.run({u"doctor"_s, u"--detail"_s, u"full"_s}, context)
        .then([cli, context](const Result<QJsonObject> &output) {
            // REA 6 refuses --detail, and gives its full report without it.
            return output && output->contains(u"healthy") ? finished(output)
                                                          : cli.run({u"doctor"_s}, context);
        })
        .unwrap()
        .then([bridgedFiles](const Result<QJsonObject> &output) {
            return readDiagnosis(output, bridgedFiles);
        });
}

} // namespace app::rea
