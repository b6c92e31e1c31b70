#include "app/cli/install.h"

#include "app/cli/await.h"
#include "app/cli/remote.h"
#include "app/cli/terminal.h"
#include "app/install/ghidra_installer.h"
#include "app/install/install_run.h"
#include "app/install/jdk_installer.h"
#include "app/install/missing_tools.h"
#include "app/install/node_installer.h"
#include "app/install/npm.h"
#include "app/install/rea_installer.h"
#include "app/platform/files.h"
#include "app/platform/os.h"
#include "app/rea/skill.h"
#include "app/setup/setup.h"

#include <QJsonArray>
#include <csignal>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {
namespace {

/// Leaves the cursor at the start of its line, for whatever comes next to write over.
void drawBar(qint64 percent)
{
    constexpr qint64 width = 40;
    const QByteArray filled = QByteArray(percent * width / 100, '#').leftJustified(width);
    os::writeAll(os::Stream::Out,
                 '[' + filled + "] " + QByteArray::number(percent) + "%  (Ctrl+C cancels)\r");
}

QStringList inEnglish(const QList<bridge::Text> &texts)
{
    QStringList lines;
    for (const bridge::Text &text : texts)
        lines.append(text.english());
    return lines;
}

QJsonObject reportOfInstaller(const Installer &installer)
{
    const Result<Installer::Installed> &outcome = installer.outcome();
    if (!outcome)
        return {{u"installed"_s, false}, {u"problem"_s, outcome.error().english()}};
    return {{u"installed"_s, true},
            {u"changed"_s, outcome->isNew},
            {u"version"_s, outcome->version},
            {u"path"_s, outcome->path},
            {u"warnings"_s, QJsonArray::fromStringList(inEnglish(outcome->warnings))}};
}

/// One run of `install`. Its stderr is the log, so the outcome goes to stdout either way.
class InstallCommand
{
public:
    InstallCommand(const Invocation &invocation, const Paths &paths)
        : m_arguments(invocation.arguments)
        , m_json(invocation.json)
        , m_paths(paths)
        , m_store(paths.settingsFile, bridge::systemEnvironment(), mirrorFlag())
    {
    }

    ExitCode run()
    {
        const Result<Settings> settings = m_store.load();
        if (!settings)
            return refuse(settings.error());
        const ReaLocator locator(*settings, m_paths, m_store.environment());
        const QString action = text(u"action");
        if ((has(u"check") ? 1 : 0) + (has(u"previous") ? 1 : 0)
                + (text(u"source").isEmpty() ? 0 : 1)
            > 1)
            return refuse(u"Give only one of a source, --check and --previous."_s);
        if (has(u"check"))
            return checkForNewer(locator);
        if (has(u"previous"))
            return putBack();
        if (action == u"skill")
            return installSkill(locator);
        return action == u"all" ? installAll(*settings) : installOne(action);
    }

private:
    QString text(QStringView name) const { return m_arguments[name].toString(); }
    bool has(QStringView flag) const { return m_arguments[flag].toBool(); }

    QMap<QString, QString> mirrorFlag() const
    {
        if (!m_arguments.contains(u"mirror"))
            return {};
        return {{text(u"action") + "_mirror"_L1, text(u"mirror")}};
    }

    static ExitCode refuse(const bridge::Text &why)
    {
        terminal::complain(why);
        return ExitCode::BadUsage;
    }

    ExitCode conclude(bool isDone, const QJsonObject &report, const QStringList &lines) const
    {
        terminal::print(m_json ? terminal::jsonLines(report) : lines);
        return isDone ? ExitCode::Done : ExitCode::Failed;
    }

    ExitCode failWith(const bridge::Text &why) const
    {
        return conclude(false, {{u"installed"_s, false}, {u"problem"_s, why.english()}},
                        {why.english()});
    }

    Installer *makeInstaller(const QString &tool) const
    {
        if (tool == u"rea")
            return new ReaInstaller(expandHome(text(u"source")), m_paths, m_store);
        auto source = ArchiveInstaller::Source::fromWord(text(u"source"));
        source.url = text(u"url");
        source.sha256 = text(u"sha256");
        if (tool == u"node")
            return new NodeInstaller(source, m_paths, m_store);
        if (tool == u"jdk")
            return new JdkInstaller(source, m_paths, m_store);
        return new GhidraInstaller(source, m_paths, m_store);
    }

    ExitCode installOne(const QString &tool) const
    {
        InstallRun run({makeInstaller(tool)});
        if (const Result<> valid = run.check(); !valid)
            return refuse(valid.error());
        awaitInstallation(run, m_paths, !m_json);
        return conclude(run.hasSucceeded(), reportOfInstaller(*run.ended().first()),
                        installationLines(run));
    }

    ExitCode installAll(const Settings &settings) const
    {
        const auto missing = await<MissingTools>([&](QObject *context, auto done) {
            MissingTools::survey(settings, m_paths, m_store.environment(), context, done);
        });
        const QList<MissingTools::Tool> wanted = missing.tools(!has(u"no_ghidra"));
        QStringList notes;
        if (!has(u"no_ghidra") && missing.ghidra && !missing.ghidra->ghidraWorks
            && !missing.ghidra->release())
            notes << u"Ghidra is left out. "_s + missing.ghidra->release().error().english();
        QJsonObject report{{u"installed"_s, wanted.isEmpty()},
                           {u"missing"_s, QJsonArray()},
                           {u"tools"_s, QJsonArray()},
                           {u"warnings"_s, QJsonArray::fromStringList(notes)}};
        if (wanted.isEmpty())
            return conclude(true, report, notes << u"There is nothing to install."_s);

        const QList<Installer *> installers =
            MissingTools::installersFor(wanted, expandHome(text(u"source")), m_paths, m_store);
        InstallRun run(installers);
        if (const Result<> valid = run.check(); !valid)
            return refuse(valid.error());
        QJsonArray names;
        for (const Installer *installer : installers)
            names.append(installer->tool());
        report.insert(u"missing"_s, names);
        const QStringList sizes = inEnglish(missing.describe(wanted)) + notes;
        if (has(u"dry_run"))
            return conclude(true, report, sizes);
        if (!m_json)
            terminal::print(sizes);
        const std::optional<bool> agreed =
            has(u"yes") ? true
                        : terminal::ask(u"Download this into %1?"_s.arg(m_paths.toolsFolder), true);
        if (!agreed)
            return refuse(u"Nothing was downloaded. In a script, give --yes."_s);
        if (!*agreed)
            return failWith(u"Nothing was downloaded."_s);

        awaitInstallation(run, m_paths, !m_json);
        QJsonArray tools;
        for (const Installer *installer : run.ended()) {
            QJsonObject row = reportOfInstaller(*installer);
            row.insert(u"tool"_s, installer->tool());
            tools.append(row);
        }
        report.insert(u"installed"_s, run.hasSucceeded());
        report.insert(u"tools"_s, tools);
        return conclude(run.hasSucceeded(), report, installationLines(run));
    }

    ExitCode checkForNewer(const ReaLocator &locator) const
    {
        const auto versions = await<Result<Npm::Versions>>(
            [&](QObject *context, auto done) { Npm::checkForNewerRea(locator, context, done); });
        if (!versions)
            return failWith(versions.error());
        QStringList lines{versions->describe().english()};
        if (versions->hasNewer())
            lines << u"To get it, run: rea-bridge install rea"_s;
        return conclude(
            true,
            {{u"version"_s, versions->installed.isEmpty() ? QJsonValue() : versions->installed},
             {u"latest"_s, versions->latest},
             {u"newer"_s, versions->hasNewer()}},
            lines);
    }

    ExitCode putBack() const
    {
        const Result<QString> version = ReaInstaller::putBackPrevious(m_paths);
        if (!version)
            return failWith(version.error());
        askHostIfAny(m_paths, u"reload"_s);
        return conclude(true, {{u"installed"_s, true}, {u"version"_s, *version}},
                        {u"REA %1 is back, for new sessions."_s.arg(*version)});
    }

    ExitCode installSkill(const ReaLocator &locator) const
    {
        const QStringList clients =
            Setup(m_paths, m_store.environment(), bridgeProgram()).skillClients();
        const auto installed = await<Result<>>([&](QObject *context, auto done) {
            rea::Skill(rea::Cli(locator), clients).install(context).then(done);
        });
        if (!installed)
            return failWith(installed.error());
        return conclude(
            true, {{u"installed"_s, true}, {u"clients"_s, QJsonArray::fromStringList(clients)}},
            {u"REA's skill is installed for: "_s + clients.join(u", ")});
    }

    const QJsonObject m_arguments;
    bool m_json;
    const Paths &m_paths;
    SettingsStore m_store;
};

} // namespace

void awaitInstallation(InstallRun &run, const Paths &paths, bool showsProgress)
{
    const bool draws = showsProgress && os::isTerminal(os::Stream::Out);
    QObject::connect(
        &run, &InstallRun::progressed,
        [draws, drawn = qint64{-1}](const bridge::Text &, qint64 done, qint64 total) mutable {
            if (draws && total > 0
                && std::exchange(drawn, done * 100 / total) != done * 100 / total)
                drawBar(drawn);
        });
    await<bool>([&run](QObject *context, auto done) {
        os::onStopRequest(context, [&run](bool) { run.cancel(); });
        QObject::connect(&run, &InstallRun::finished, context, [done] { done(true); });
        run.start();
    });
    for (const int stop : {SIGINT, SIGTERM})
        std::signal(stop, SIG_DFL);
    if (draws)
        os::writeAll(os::Stream::Out, "\x1b[K");
    if (run.ended().first()->outcome())
        askHostIfAny(paths, u"reload"_s);
}

QStringList installationLines(const InstallRun &run)
{
    QStringList lines = inEnglish(run.summary());
    const QList<Installer *> ended = run.ended();
    for (qsizetype index = 0; index < ended.size(); ++index) {
        if (const auto &outcome = ended[index]->outcome(); outcome && !outcome->path.isEmpty())
            lines[index] += u" It is at "_s + outcome->path;
    }
    return lines + inEnglish(run.warnings());
}

ExitCode runInstall(const Invocation &invocation, const Paths &paths)
{
    return InstallCommand(invocation, paths).run();
}

} // namespace app
