#include "app/health/checkup.h"

#include "app/clients/client_files.h"
#include "app/control/rea_json.h"
#include "app/health/host_checks.h"
#include "app/host/host.h"
#include "app/host/reports.h"
#include "app/rea/variables.h"
#include "bridge/log/redactor.h"
#include "bridge/process/off_thread.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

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

QJsonValue redactedJson(const QJsonValue &value, const bridge::Redactor &redactor)
{
    if (value.isObject()) {
        QJsonObject object = value.toObject();
        for (auto member : object)
            member = redactedJson(member, redactor);
        return object;
    }
    if (value.isArray()) {
        QJsonArray array = value.toArray();
        for (auto item : array)
            item = redactedJson(item, redactor);
        return array;
    }
    return value.isString() ? redactor.redact(value.toString()) : value;
}

void addDiagnosis(const Checkup &own, const ReaLocator &locator, QObject *context,
                  const Checkup::Done &done)
{
    bridge::Redactor redactor;
    for (const QString &secret : rea::secretsIn(locator.environment()))
        redactor.addSecret(secret);
    const auto finish = [own, redactor, done](const rea::Diagnosis &diagnosis) {
        Checkup whole = own;
        whole.rea = diagnosis;
        whole.rea.redact(redactor);
        done(whole);
    };
    bridge::offThread(
        context, [environment = locator.environment()] { return bridgedFiles(environment); },
        [=](const QStringList &bridged) {
            rea::runDoctor(rea::Cli(locator), bridged, context).then(finish);
        });
}

rea::Diagnosis notRun()
{
    return {.problem = u"Not run, as the settings aren't valid."_s};
}

QJsonArray reportOfFindings(const QList<Finding> &findings)
{
    QJsonArray rows;
    for (const Finding &finding : findings)
        rows.append(report::of(finding));
    return rows;
}

} // namespace

void Checkup::run(Host &host, QObject *context, const Done &done)
{
    HostChecks::run(host, context, [&host, context, done](const HostChecks::Outcome &checks) {
        const Checkup checkup{checks.findings, notRun(), !checks.isListening};
        if (host.locator())
            addDiagnosis(checkup, *host.locator(), context, done);
        else
            done(checkup);
    });
}

void Checkup::runWithoutHost(const SettingsStore &store, const Paths &paths, QObject *context,
                             const Done &done)
{
    const Finding absent{
        Finding::Level::Note, trText("Host"),
        trText("It isn't running, so this is with the environment of this command.")};
    const bridge::Result<Settings> settings = store.load();
    if (!settings)
        return done(
            {{absent, {Finding::Level::Error, trText("Settings"), settings.error()}}, notRun()});
    const ReaLocator locator(*settings, paths, store.environment());
    Toolchain::probe(locator, context, [=](const Toolchain &tools) {
        Checkup checkup{{absent, tools.reaFinding(), tools.nodeFinding()}};
        if (const std::optional<Finding> start = tools.startFinding())
            checkup.own.prepend(*start);
        addDiagnosis(checkup, locator, context, done);
    });
}

QJsonObject Checkup::report() const
{
    return {
        {u"healthy"_s, !isStopped && !worstOf(own) && rea.isHealthy == true},
        {u"version"_s, QCoreApplication::applicationVersion()},
        {u"system"_s,
         u"%1, %2, Qt %3"_s.arg(QSysInfo::prettyProductName(), QSysInfo::currentCpuArchitecture(),
                                QLatin1StringView(qVersion()))},
        {u"checks"_s, redactedJson(reportOfFindings(own), {})},
        {u"rea"_s, control::toJson(rea)},
    };
}

QStringList Checkup::diagnostics(const QJsonValue &report)
{
    QStringList lines{
        u"REA Bridge %1 on %2"_s.arg(report[u"version"].toString(), report[u"system"].toString())};
    for (const QJsonArray &findings :
         {report[u"checks"].toArray(),
          reportOfFindings(control::diagnosisFrom(report[u"rea"]).findings())}) {
        lines.append(QString());
        for (const QJsonValue finding : findings) {
            lines.append(u"%1 %2: %3"_s.arg(finding[u"level"].toString().leftJustified(7),
                                            finding[u"title"].toString(),
                                            finding[u"detail"].toString()));
            if (finding[u"remedy"].isString())
                lines.append(u" "_s.repeated(8) + finding[u"remedy"].toString());
        }
    }
    const QRegularExpression home(QRegularExpression::escape(QDir::homePath()) + uR"((?![\w-]))"_s);
    return QDir::home().isRoot() ? lines : lines.replaceInStrings(home, u"~"_s);
}

} // namespace app
