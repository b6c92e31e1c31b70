#include "app/install/ghidra_status.h"

#include "app/platform/paths.h"
#include "app/platform/search_path.h"
#include "app/rea/commands/doctor.h"
#include "app/rea/versions.h"
#include "bridge/process/run_command.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::Result;

namespace app {
namespace {

GhidraStatus statusIn(const rea::Diagnosis &diagnosis)
{
    const std::optional<rea::Diagnosis::Engine> engine = diagnosis.engine(u"ghidra"_s);
    GhidraStatus status;
    if (!engine) {
        status.problem = bridge::Text::join(
            {GhidraStatus::trText("REA decides which Ghidra and JDK fit, and it can't be asked."),
             diagnosis.problem});
        return status;
    }
    status.ghidraVersion = engine->version;
    status.ghidraWorks = true;
    bool isJavaRefused = false;
    const QStringList aboutFiles =
        u"configuration installation version headless native_decompiler"_s.split(u' ');
    for (const rea::Diagnosis::FailedCheck &check : engine->failedChecks) {
        isJavaRefused |= check.name == u"java";
        if (aboutFiles.contains(check.name) && std::exchange(status.ghidraWorks, false))
            status.ghidraFault = check.reaRemedy;
        if (status.wanted.isEmpty())
            status.wanted = rea::ghidraAskedForIn(check.reaRemedy);
    }
    status.jdkWorks = status.ghidraWorks && !isJavaRefused;
    return status;
}

/// Returns the version of the Ghidra that REA has or will have, or an empty string if that is
/// unknown.
QString ghidraToRun(const GhidraStatus &status)
{
    if (status.ghidraWorks)
        return status.ghidraVersion;
    for (const GhidraRelease &release : GhidraRelease::all()) {
        if (!status.wanted.isEmpty()
            && status.wanted.contains(QVersionNumber::fromString(release.version)))
            return release.version;
    }
    return {};
}

} // namespace

void GhidraStatus::survey(const Settings &settings, const Paths &paths,
                          const bridge::Environment &environment, QObject *context,
                          const Done &done)
{
    const ReaLocator locator(settings, paths, environment);
    Settings bareSettings = settings;
    bridge::Environment bareEnvironment = environment;
    bareSettings.reaEnvironment.remove(ghidraVariable);
    bareEnvironment.remove(ghidraVariable);
    const ReaLocator bare(bareSettings, paths, bareEnvironment);

    const auto addJdk = [=](GhidraStatus status) {
        if (const QString version = ghidraToRun(status); !version.isEmpty())
            status.jdkRange = GhidraRelease::jdkFor(version);
        askJavac(locator.keeper(), locator.environment(), context,
                 [status, done](const QVersionNumber &version) mutable {
                     status.jdkVersion = version;
                     // REA checks the JDK only once it has a Ghidra, so until then we compare the
                     // version ourselves.
                     if (!status.ghidraWorks)
                         status.jdkWorks =
                             !status.jdkRange.isEmpty() && status.jdkRange.contains(version);
                     done(status);
                 });
    };
    const auto addWanted = [bare, context](const GhidraStatus &status) {
        if (!status.problem.isEmpty() || status.ghidraWorks || !status.wanted.isEmpty())
            return finished(status);
        // REA names the release that it wants only when it has no Ghidra, so ask it again with
        // GHIDRA_INSTALL_DIR unset.
        return rea::runDoctor(rea::Cli(bare), {}, context)
            .then([status](const rea::Diagnosis &without) {
                GhidraStatus whole = status;
                whole.wanted = statusIn(without).wanted;
                return whole;
            });
    };
    rea::runDoctor(rea::Cli(locator), {}, context)
        .then(
            [addWanted](const rea::Diagnosis &diagnosis) { return addWanted(statusIn(diagnosis)); })
        .unwrap()
        .then(addJdk);
}

void GhidraStatus::askJavac(const QString &keeper, const bridge::Environment &environment,
                            QObject *context,
                            const std::function<void(const QVersionNumber &)> &done)
{
    const QString home = environment.value(jdkVariable);
    const QString path = home.isEmpty() ? environment.value(u"PATH"_s) : home + "/bin"_L1;
    const bridge::Launch ask{
        firstProgram(u"javac"_s, foldersOf(path)), {u"-version"_s}, environment};
    bridge::runCommand(
        keeper, ask, 30s, context, [done](const Result<bridge::CommandOutput> &printed) {
            static const QRegularExpression version(uR"(javac (\d[\d.]*))"_s);
            const QString text =
                QString::fromLatin1(printed ? printed->out + printed->errors : QByteArray());
            done(QVersionNumber::fromString(version.match(text).captured(1)));
        });
}

Result<GhidraRelease> GhidraStatus::release() const
{
    if (!problem.isEmpty())
        return bridge::failure(bridge::ErrorCode::ProgramFailed, problem);
    if (wanted.isEmpty())
        return bridge::failure(bridge::ErrorCode::Unsupported,
                               trText("REA doesn't say which Ghidra it wants. Install one by its "
                                      "version, or by its URL and SHA-256."));
    return GhidraRelease::best(wanted, {});
}

} // namespace app
