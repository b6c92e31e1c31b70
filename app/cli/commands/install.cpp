#include "app/cli/commands/install.h"

#include "app/cli/ask.h"
#include "app/cli/await.h"
#include "app/cli/command_table.h"
#include "app/cli/terminal.h"
#include "app/host/operations.h"
#include "app/platform/os.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::cli {
namespace {

/// Draws the progress bar, and leaves the cursor at the start of its line, so that the next output
/// overwrites it.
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

ExitCode refuseInstall(const bridge::Text &why)
{
    return fail({bridge::ErrorCode::InvalidArgument, why});
}

/// One run of `install`. Stderr carries the installer's log, so the outcome goes to stdout, even if
/// it is a failure.
class InstallCommand
{
public:
    explicit InstallCommand(const Invocation &invocation)
        : m_invocation(invocation)
        , m_operations(operationsFor(invocation))
    {
    }

    /// Returns a command's function, which runs `step` unless the settings are bad.
    static auto running(const std::function<ExitCode(const InstallCommand &)> &step)
    {
        return [step](const Invocation &invocation) {
            const InstallCommand command(invocation);
            const Result<Settings> settings = command.m_operations.settings.current();
            return settings ? step(command) : fail(settings.error());
        };
    }

    ExitCode rea() const
    {
        const std::array choices{has(u"check"), has(u"previous"), !text(u"source").isEmpty()};
        if (std::count(choices.begin(), choices.end(), true) > 1)
            return refuseInstall(u"Give only one of a source, --check and --previous."_s);
        if (has(u"check"))
            return checkForNewer();
        if (has(u"previous"))
            return putBack();
        return installOne(*tools().installer({MissingTools::Tool::Rea}, text(u"source")));
    }

    ExitCode archive(MissingTools::Tool tool) const
    {
        auto source = ArchiveInstaller::Source::fromWord(text(u"source"));
        source.url = text(u"url");
        source.sha256 = text(u"sha256");
        return installOne(*tools().archiveInstaller(tool, source));
    }

    ExitCode all() const
    {
        const Result<MissingTools> missing =
            await([this](QObject *context) { return tools().survey(context); });
        return missing ? installMissing(*missing) : fail(missing.error());
    }

    ExitCode skill() const
    {
        const Result<QStringList> clients =
            await([this](QObject *context) { return tools().installSkill(context); });
        if (!clients)
            return failWith(clients.error());
        return printOutcome(
            true, {{u"installed"_s, true}, {u"clients"_s, QJsonArray::fromStringList(*clients)}},
            {u"REA's skill is installed for: "_s + clients->join(u", ")});
    }

private:
    QString text(QStringView key) const { return m_invocation.text(key); }
    bool has(QStringView flag) const { return m_invocation.flag(flag); }
    const ToolOperations &tools() const { return m_operations.tools; }

    ExitCode printOutcome(bool isDone, const QJsonObject &report, const QStringList &lines) const
    {
        terminal::print(m_invocation.json ? terminal::jsonLines(report) : lines);
        return isDone ? ExitCode::Done : ExitCode::Failed;
    }

    ExitCode failWith(const bridge::Text &why) const
    {
        return printOutcome(false, {{u"installed"_s, false}, {u"problem"_s, why.english()}},
                            {why.english()});
    }

    void install(InstallRun &run) const
    {
        awaitInstallation(run, !m_invocation.json);
        // REA's lists depend on the host's environment, so only a running host can cache them.
        if (run.hasSucceeded() && control::RunningHost(m_invocation.paths.socket).url())
            await([this](QObject *context) { return tools().fillCache(context); });
    }

    ExitCode installOne(InstallRun &run) const
    {
        if (const Result<> valid = run.check(); !valid)
            return refuseInstall(valid.error());
        install(run);
        return printOutcome(run.hasSucceeded(), reportOfInstaller(*run.ended().first()),
                            installationLines(run));
    }

    ExitCode installMissing(const MissingTools &missing) const
    {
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
            return printOutcome(true, report, notes << u"There is nothing to install."_s);

        const std::unique_ptr<InstallRun> owned = tools().installer(wanted, text(u"source"));
        InstallRun &run = *owned;
        if (const Result<> valid = run.check(); !valid)
            return refuseInstall(valid.error());
        QJsonArray names;
        for (const Installer *installer : run.installers())
            names.append(installer->tool());
        report.insert(u"missing"_s, names);
        const QStringList sizes = inEnglish(missing.describe(wanted)) + notes;
        if (has(u"dry_run"))
            return printOutcome(true, report, sizes);
        if (!m_invocation.json)
            terminal::print(sizes);
        const std::optional<bool> agreed =
            has(u"yes") ? true
                        : terminal::ask(
                            u"Download this into %1?"_s.arg(m_invocation.paths.toolsFolder), true);
        if (!agreed)
            return refuseInstall(u"Nothing was downloaded. In a script, give --yes."_s);
        if (!*agreed)
            return failWith(u"Nothing was downloaded."_s);

        install(run);
        QJsonArray outcomes;
        for (const Installer *installer : run.ended()) {
            QJsonObject row = reportOfInstaller(*installer);
            row.insert(u"tool"_s, installer->tool());
            outcomes.append(row);
        }
        report.insert(u"installed"_s, run.hasSucceeded());
        report.insert(u"tools"_s, outcomes);
        return printOutcome(run.hasSucceeded(), report, installationLines(run));
    }

    ExitCode checkForNewer() const
    {
        const Result<Npm::Versions> versions =
            await([this](QObject *context) { return tools().checkForNewerRea(context); });
        if (!versions)
            return failWith(versions.error());
        QStringList lines{versions->describe().english()};
        if (versions->hasNewer())
            lines << u"To get it, run: rea-bridge install rea"_s;
        return printOutcome(
            true,
            {{u"version"_s, versions->installed.isEmpty() ? QJsonValue() : versions->installed},
             {u"latest"_s, versions->latest},
             {u"newer"_s, versions->hasNewer()}},
            lines);
    }

    ExitCode putBack() const
    {
        const Result<QString> version =
            await([this](QObject *context) { return tools().putBackRea(context); });
        if (!version)
            return failWith(version.error());
        return printOutcome(true, {{u"installed"_s, true}, {u"version"_s, *version}},
                            {u"REA %1 is back, for new sessions."_s.arg(*version)});
    }

    const Invocation &m_invocation;
    const StandaloneOperations m_operations;
};

Command installArchive(const char *name, const char *help, MissingTools::Tool tool)
{
    const auto run = [name, tool](Invocation invocation) {
        // --mirror stands for the tool's own setting, such as node_mirror.
        if (invocation.has(u"mirror"))
            invocation.settingFlags.insert(QString::fromLatin1(name).section(u' ', -1)
                                               + "_mirror"_L1,
                                           invocation.text(u"mirror"));
        const auto step = [tool](const InstallCommand &command) { return command.archive(tool); };
        return InstallCommand::running(step)(invocation);
    };
    return {name,
            help,
            {optionalArgument("source", "A version, or the path of a copy of the archive"),
             option("url", "--url", "URL", "Another archive; needs --sha256"),
             option("sha256", "--sha256", "HEX", "The checksum of another archive"),
             option("mirror", "--mirror", "URL", "A server to ask in place of the makers' own"),
             jsonOption},
            run};
}

} // namespace

void awaitInstallation(InstallRun &run, bool showsProgress)
{
    const bool draws = showsProgress && os::isTerminal(os::Stream::Out);
    QObject::connect(
        &run, &InstallRun::progressed,
        [draws, drawn = qint64{-1}](const bridge::Text &, qint64 done, qint64 total) mutable {
            if (draws && total > 0
                && std::exchange(drawn, done * 100 / total) != done * 100 / total)
                drawBar(drawn);
        });
    awaitCallback<bool>([&run](QObject *context, auto done) {
        os::onStopRequest(context, [&run](bool) { run.cancel(); });
        QObject::connect(&run, &InstallRun::finished, context, [done] { done(true); });
        run.start();
    });
    os::exitAtStopRequest();
    if (draws)
        os::writeAll(os::Stream::Out, "\x1b[K");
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

QList<Command> installCommands()
{
    using Tool = MissingTools::Tool;
    return {
        {"install", "Install a tool into the bridge's own folder"},
        {"install all",
         "Install whatever is missing of Node.js, REA, Ghidra and its JDK",
         {yesOption,
          flag("dry_run", "--dry-run", "Show what is missing and its size, and download nothing"),
          flag("no_ghidra", "--no-ghidra", "Leave out Ghidra and its JDK"),
          option("source", "--rea", "SOURCE", "REA's version, or the path of a tarball"),
          jsonOption},
         InstallCommand::running(&InstallCommand::all)},
        {"install rea",
         "Install REA from npm",
         {optionalArgument("source", "A version, or the path of a tarball"),
          flag("check", "--check", "Only ask npm whether there is a newer REA"),
          flag("previous", "--previous", "Put back the copy that the last installation replaced"),
          jsonOption},
         InstallCommand::running(&InstallCommand::rea)},
        installArchive("install node", "Download a Node.js that REA takes", Tool::Node),
        installArchive("install ghidra",
                       "Download the Ghidra that REA wants, and tell REA where it is",
                       Tool::Ghidra),
        installArchive("install jdk",
                       "Download the JDK that Ghidra needs, and tell REA where it is", Tool::Jdk),
        {"install skill",
         "Have REA install its skill for the detected clients",
         {jsonOption},
         InstallCommand::running(&InstallCommand::skill)}};
}

} // namespace app::cli
