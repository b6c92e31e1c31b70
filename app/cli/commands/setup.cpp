#include "app/cli/ask.h"
#include "app/cli/await.h"
#include "app/cli/command_table.h"
#include "app/cli/commands/install.h"
#include "app/cli/terminal.h"
#include "app/host/operations.h"
#include "app/platform/files.h"
#include "app/token/case_tokens.h"
#include "app/token/file_store.h"
#include "app/token/keychain_store.h"
#include "app/token/token_digests.h"

#include <QDir>
#include <QFileInfo>
#include <QTimer>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::Result;

namespace app::cli {
namespace {

/// One run of `setup`. It continues after a step fails, so that a single run tells the user
/// everything that is left to do.
class SetupCommand
{
public:
    explicit SetupCommand(const Invocation &invocation)
        : m_invocation(invocation)
        , m_paths(invocation.paths)
        , m_operations(operationsFor(invocation))
        , m_setup(m_operations.setup)
        , m_host(m_paths.socket)
    {
    }

    ExitCode run()
    {
        if (const Result<Settings> settings = m_operations.settings.current(); !settings)
            return fail(settings.error());
        m_setup.noteOffered();
        const bool hasRea = findRea();
        m_failed |= !startHost(m_paths);
        connectClients();
        offerAutostart();
        offerCases();
        if (hasRea)
            testConnection();
        if (m_inputEnded) {
            terminal::printError(
                u"The input ended, so the remaining questions counted as no. In a script, give --yes."_s);
            return ExitCode::BadUsage;
        }
        terminal::print(
            m_failed
                ? u"Not finished. Do what is said above, and run `rea-bridge setup` again."_s
                : u"Done. The bridge is running; restart your clients, and they will use it."_s);
        return m_failed ? ExitCode::Failed : ExitCode::Done;
    }

    ExitCode undo()
    {
        for (const Finding &outcome : m_setup.undoClients())
            show(outcome);
        report(u"At login"_s, Setup::autostartFor(m_paths).setEnabled(false),
               u"It doesn't start."_s);
        removeToken();
        if (m_host.url())
            terminal::print(
                u"The running host keeps its sessions, and its token in memory, until: rea-bridge stop"_s);
        return m_failed ? ExitCode::Failed : ExitCode::Done;
    }

private:
    /// Asks a yes-or-no question. `byDefault` is the answer for an empty line, and `unattended` is
    /// the answer that --yes gives.
    bool askYesNo(const QString &question, bool byDefault, bool unattended)
    {
        if (m_invocation.flag(u"yes"))
            return unattended;
        const std::optional<bool> answer =
            m_inputEnded ? std::nullopt : terminal::ask(question, byDefault);
        m_inputEnded = !answer;
        return answer.value_or(false);
    }

    void show(const Finding &finding)
    {
        constexpr qsizetype titleWidth = 19;
        m_failed |= finding.level == Finding::Level::Error;
        terminal::print(finding.title.english().leftJustified(titleWidth) + u' '
                        + finding.detail.english());
        if (!finding.remedy.isEmpty())
            terminal::print(u" "_s.repeated(titleWidth + 1) + finding.remedy.english());
    }

    void report(const QString &title, const Result<> &outcome, const QString &success)
    {
        show({outcome ? Finding::Level::Ok : Finding::Level::Error, title,
              outcome ? success : outcome.error().message()});
    }

    Result<MissingTools> survey() const
    {
        return await([this](QObject *context) { return m_operations.tools.survey(context); });
    }

    /// Offers to install the missing tools, and returns what is still missing afterwards.
    Result<MissingTools> offerToInstall(const MissingTools &missing)
    {
        const QList<MissingTools::Tool> wanted = missing.tools(false);
        for (const bridge::Text &line :
             wanted.isEmpty() ? QList<bridge::Text>() : missing.describe(wanted))
            terminal::print(line.english());
        if (wanted.isEmpty()
            || !askYesNo(u"This is missing. Download it into %1?"_s.arg(m_paths.toolsFolder), true,
                         false))
            return missing;
        const std::unique_ptr<InstallRun> run = m_operations.tools.installer(wanted, {});
        awaitInstallation(*run, true);
        terminal::print(installationLines(*run));
        return survey();
    }

    bool findRea()
    {
        const Result<MissingTools> surveyed = survey().and_then(
            [this](const MissingTools &missing) { return offerToInstall(missing); });
        if (!surveyed) {
            report(u"Settings"_s, bridge::failure(surveyed.error()), {});
            return false;
        }
        const MissingTools &missing = *surveyed;
        show(missing.toolchain.nodeFinding());
        show(missing.toolchain.reaFinding());
        if (missing.ghidra && !missing.tools(true).isEmpty()) {
            show(missing.ghidraFinding());
            Finding jdk = missing.jdkFinding();
            jdk.remedy = u"To get what is missing of these two, run: rea-bridge install all"_s;
            show(jdk);
        }
        return missing.toolchain.rea.has_value();
    }

    /// Asks where the samples are, unless that is settled or nobody is there to answer.
    void offerCases()
    {
        const Settings settings = m_operations.settings.current().value_or(Settings());
        if (m_invocation.flag(u"yes") || m_inputEnded || !settings.cases.byName.isEmpty()
            || !settings.folderOfCases.isEmpty())
            return;
        terminal::print(
            u"In a case, analysis outlives the chat, and each tool call is recorded."_s);
        for (int tries = 0; tries < 3; ++tries) {
            const QString folder =
                terminal::askText(u"Where are your samples? (Leave it empty for no case.)"_s)
                    .value_or(QString());
            if (folder.isEmpty())
                return;
            const Result<QString> outcome = makeCasesOf(expandHome(folder));
            if (outcome)
                return report(u"Cases"_s, {}, *outcome);
            terminal::printError(outcome.error());
        }
    }

    Result<QString> makeCasesOf(const QString &typed)
    {
        const QString folder = QDir(typedWorkingFolder()).filePath(typed);
        const CaseOperations &cases = m_operations.cases;
        if (!isFolder(folder))
            return bridge::failure(bridge::ErrorCode::InvalidArgument,
                                   u"There is no folder %1."_s.arg(folder));
        const QDir contents(folder);
        const bool holdsOnlyFiles =
            contents.isEmpty(QDir::Dirs | QDir::NoDotAndDotDot) && !contents.isEmpty();
        const bool holdsMany =
            askYesNo(u"Is each folder in it a case of its own? If not, all of it is one case."_s,
                     !holdsOnlyFiles, true);
        if (m_inputEnded)
            return u"None was made."_s;
        if (holdsMany)
            return await([&](QObject *context) { return cases.makeCasesBelow(folder, context); })
                .map([&](const Saved &) {
                    return u"Each folder in %1 becomes a case when a chat first works there. A sample beside those folders belongs to no case. REA may read a case's folder."_s
                        .arg(folder);
                });
        return await([&](QObject *context) { return cases.addAndUse(folder, context); })
            .map([&](const QString &name) {
                return u"%1 is the case %2, for chat programs too. REA may read that folder."_s.arg(
                    folder, name);
            });
    }

    void connectClients()
    {
        const QList<Setup::Offer> offers = m_setup.offers();
        if (offers.isEmpty())
            show({Finding::Level::Note, u"Clients"_s, u"None was found."_s,
                  u"`rea-bridge clients list` ends with an entry to copy into any client."_s});
        ToolCounts counts;
        if (std::any_of(offers.begin(), offers.end(), std::mem_fn(&Setup::Offer::needsToolCount)))
            counts =
                await([this](QObject *context) { return m_operations.tools.countTools(context); });
        for (const Setup::Offer &plain : offers) {
            const Setup::Offer offer = withToolsThatFit(plain, counts);
            const QString &name = offer.client.client().name;
            const QString question = offer.status.hasEntry()
                                         ? u"Update %1's entry by this change?"_s
                                         : u"Connect %1 by this change?"_s;
            if (offer.plan && offer.plan->isEmpty())
                report(name, {}, u"Already set up."_s);
            else if (!propose(offer, question, true, u"Connected."_s))
                continue;
            if (offer.status.direct == ClientStatus::Direct::On)
                offerToReplaceDirect(offer);
        }
    }

    Setup::Offer withToolsThatFit(const Setup::Offer &offer, const ToolCounts &counts)
    {
        const ClientSpec &client = offer.client.client();
        if (!offer.needsToolCount() || !counts.exceedsLimitOf(client))
            return offer;
        show({Finding::Level::Warning, client.name, counts.warningFor(client)});
        const auto selection = counts.selectionFor(client);
        const bool isAgreed =
            selection && offer.status.kind == EntryKind::Connector
            && askYesNo(u"Give it only the %1 tools of the families %2?"_s.arg(
                            QString::number(selection->tools), selection->families),
                        true, true);
        return isAgreed ? Setup::offerFor(offer.client, Setup::DirectEntries::Keep, counts) : offer;
    }

    void offerToReplaceDirect(const Setup::Offer &connected)
    {
        const ClientSpec &client = connected.client.client();
        show({Finding::Level::Warning, client.name, bridge::Text::join(connected.status.remarks()),
              Setup::twoReasWarning(client)});
        if (!connected.status.canSwitchDirect)
            return;
        if (m_invocation.flag(u"yes")) {
            terminal::print(
                u"To replace it: rea-bridge clients carry-env %1 && rea-bridge clients switch-off %1"_s
                    .arg(client.id));
            return;
        }
        const Setup::Offer offer = Setup::offerFor(connected.client, Setup::DirectEntries::Replace);
        if (offer.plan)
            propose(offer, u"Switch off %1's own REA, and carry its variables over?"_s, false,
                    u"It uses only the bridge."_s);
        else
            show({Finding::Level::Warning, client.name, offer.plan.error()});
    }

    /// Shows a change, and makes it if the user agrees. Says whether it was made.
    bool propose(const Setup::Offer &offer, const QString &question, bool byDefault,
                 const QString &success)
    {
        const QString &name = offer.client.client().name;
        if (offer.plan) {
            terminal::print(QStringList{QString()} + offer.plan->files() + offer.plan->diff);
            for (const bridge::Text &warning : offer.plan->warnings)
                terminal::print(warning.english());
            if (!askYesNo(question.arg(name), byDefault, byDefault))
                return false;
        }
        const Result<> applied =
            offer.plan.and_then([&offer](const auto &plan) { return offer.client.apply(plan); });
        report(name, applied, success);
        return applied.has_value();
    }

    void offerAutostart()
    {
        const Autostart autostart = Setup::autostartFor(m_paths);
        if (m_invocation.flag(u"no_autostart") || !QFileInfo::exists(trayProgram()))
            return;
        if (autostart.isEnabled() || askYesNo(u"Start REA Bridge at login?"_s, true, true))
            report(u"At login"_s, autostart.setEnabled(true), u"It starts in the tray."_s);
    }

    void testConnection()
    {
        const Result<McpProbe::Answer> answer = await([this](QObject *context) {
            return m_operations.health.testConnection(bridge::Transport::Stdio, context);
        });
        show(HealthOperations::connectionFinding(answer));
        if (answer)
            await([this](QObject *context) { return m_operations.tools.fillCache(context); });
    }

    void removeToken()
    {
        const auto removeFrom = [](SecretStore &store) {
            return awaitCallback<Result<>>([&store](QObject *context, auto done) {
                QTimer::singleShot(30s, context, [done] {
                    done(bridge::failure(bridge::ErrorCode::TimedOut, u"it is locked or slow"_s));
                });
                store.remove(done);
            });
        };
        for (const CaseSettings &each : m_operations.cases.stored().value_or(Cases()).byName) {
            if (!each.hasToken)
                continue;
            FileStore file(CaseTokens::fileOf(m_paths, each.name));
            KeychainStore keychain(CaseTokens::keychainKeyOf(m_paths, each.name));
            std::ignore = removeFrom(keychain); // The main token's row reports a locked keychain.
            report(u"Token of the case "_s + each.name, removeFrom(file), u"None is stored."_s);
        }
        QDir(m_paths.tokenDigestFolder).removeRecursively();
        FileStore file(m_paths.tokenFile);
        const Result<> fromFile = removeFrom(file);
        KeychainStore keychain(m_paths.keychainKey);
        const Result<> fromKeychain = removeFrom(keychain);
        if (fromKeychain && QFileInfo::exists(m_paths.settingsRecord()))
            token_digests::noteNoToken(m_paths);
        // We can't tell a missing keychain from one that refuses us. A missing one is common and
        // harmless, so this is only a warning.
        if (fromFile && !fromKeychain)
            show({Finding::Level::Warning, u"Token"_s,
                  u"None is in a file. The keychain can't be reached (%1)."_s.arg(
                      fromKeychain.error().english()),
                  u"If it holds the token, unlock it and run this again."_s});
        else
            report(u"Token"_s, fromFile, u"None is stored."_s);
    }

    const Invocation &m_invocation;
    const Paths &m_paths;
    const StandaloneOperations m_operations;
    const Setup &m_setup;
    const control::RunningHost m_host;
    bool m_failed = false;
    bool m_inputEnded = false;
};

} // namespace

Command setupCommand()
{
    return {
        "setup",
        "Set up REA, clients, cases and start at login, step by step",
        {flag("yes", "-y,--yes", "Don't ask: connect every detected client, and download nothing"),
         flag("no_autostart", "--no-autostart", "Leave start at login as it is"),
         flag("undo", "--undo", "Remove the client entries, start at login and the token")},
        [](const Invocation &invocation) {
            SetupCommand command(invocation);
            return invocation.flag(u"undo") ? command.undo() : command.run();
        }};
}

} // namespace app::cli
