#include "app/cli/setup.h"

#include "app/cli/await.h"
#include "app/cli/install.h"
#include "app/cli/remote.h"
#include "app/cli/terminal.h"
#include "app/install/install_run.h"
#include "app/install/missing_tools.h"
#include "app/setup/setup.h"
#include "app/token/file_store.h"
#include "app/token/keychain_store.h"

#include "app/cli/clients.h"
#include <QFileInfo>
#include <QTimer>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::Result;

namespace app {
namespace {

/// One run of `setup`. It goes on past what fails, so that one run names every next step.
class SetupCommand
{
public:
    SetupCommand(const Invocation &invocation, const Paths &paths)
        : m_arguments(invocation.arguments)
        , m_paths(paths)
        , m_store(paths.settingsFile, bridge::systemEnvironment())
        , m_setup(paths, m_store.environment(), bridgeProgram())
    {
    }

    ExitCode run()
    {
        const Result<Settings> settings = m_store.load();
        if (!settings) {
            terminal::complain(settings.error());
            return ExitCode::BadUsage;
        }
        m_setup.noteOffered();
        const bool hasRea = findRea(*settings);
        if (startHost(m_paths))
            storeToken();
        connectClients(*settings);
        offerAutostart();
        if (hasRea)
            show(await<Finding>(
                [this](QObject *context, auto done) { m_setup.testConnection(context, done); }));
        if (m_inputEnded) {
            terminal::complain(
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
        if (askHostIfAny(m_paths, u"status"_s).isObject())
            terminal::print(
                u"The running host keeps its sessions, and its token in memory, until: rea-bridge stop"_s);
        return m_failed ? ExitCode::Failed : ExitCode::Done;
    }

private:
    /// `unattended` is the answer that --yes gives.
    bool agrees(const QString &question, bool byDefault, bool unattended)
    {
        if (m_arguments[u"yes"].toBool())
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

    MissingTools survey(const Settings &settings) const
    {
        return await<MissingTools>([&](QObject *context, auto done) {
            MissingTools::survey(settings, m_paths, m_store.environment(), context, done);
        });
    }

    bool findRea(const Settings &settings)
    {
        MissingTools missing = survey(settings);
        if (const QList<MissingTools::Tool> wanted = missing.tools(false); !wanted.isEmpty()) {
            for (const bridge::Text &line : missing.describe(wanted))
                terminal::print(line.english());
            if (agrees(u"This is missing. Download it into %1?"_s.arg(m_paths.toolsFolder), true,
                       false)) {
                InstallRun run(MissingTools::installersFor(wanted, {}, m_paths, m_store));
                awaitInstallation(run, m_paths, true);
                terminal::print(installationLines(run));
                missing = survey(settings);
            }
        }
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

    void storeToken()
    {
        const auto state = [this] {
            askHostIfAny(m_paths, u"token"_s); // Waits for the keychain.
            return askHostIfAny(m_paths, u"status"_s)[u"token"];
        };
        QJsonValue token = state();
        if (token[u"problem"].isString()
            && agrees(u"The keychain can't be used. Keep the token in an owner-only file?"_s, false,
                      false)) {
            report(u"Settings"_s, m_store.save({{u"token_storage"_s, u"file"_s}}),
                   u"token_storage = file"_s);
            askHostIfAny(m_paths, u"reload"_s);
            token = state();
        }
        const QString problem = token[u"problem"].toString();
        show({Finding::Level::Note, u"Token"_s, token[u"where"].toString(),
              problem.isEmpty() ? problem : u"Only HTTP clients need it. "_s + problem});
    }

    void connectClients(const Settings &settings)
    {
        const QList<Setup::Offer> offers = m_setup.offers();
        if (offers.isEmpty())
            show({Finding::Level::Note, u"Clients"_s, u"None was found."_s,
                  u"`rea-bridge clients list` ends with an entry to copy into any client."_s});
        ToolCounts counts;
        if (std::any_of(offers.begin(), offers.end(), std::mem_fn(&Setup::Offer::needsToolCount)))
            counts = countTools(settings, m_paths, m_store);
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
        if (!offer.needsToolCount() || !counts.exceed(client))
            return offer;
        show({Finding::Level::Warning, client.name, counts.warningFor(client)});
        const auto selection = counts.selectionFor(client);
        const bool isAgreed = selection && offer.status.kind == EntryKind::Connector
                              && agrees(u"Give it only the %1 tools of the families %2?"_s.arg(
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
        if (m_arguments[u"yes"].toBool()) {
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
            if (!agrees(question.arg(name), byDefault, byDefault))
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
        if (m_arguments[u"no_autostart"].toBool() || !QFileInfo::exists(trayProgram()))
            return;
        if (autostart.isEnabled() || agrees(u"Start REA Bridge at login?"_s, true, true))
            report(u"At login"_s, autostart.setEnabled(true), u"It starts in the tray."_s);
    }

    void removeToken()
    {
        const auto removeFrom = [](SecretStore &store) {
            return await<Result<>>([&store](QObject *context, auto done) {
                QTimer::singleShot(30s, context, [done] {
                    done(bridge::failure(bridge::ErrorCode::TimedOut, u"it is locked or slow"_s));
                });
                store.remove(done);
            });
        };
        FileStore file(m_paths.tokenFile);
        const Result<> fromFile = removeFrom(file);
        KeychainStore keychain(m_paths.keychainKey);
        const Result<> fromKeychain = removeFrom(keychain);
        // No keychain at all can't be told from one that refuses, and only the first is common.
        if (fromFile && !fromKeychain)
            show({Finding::Level::Warning, u"Token"_s,
                  u"None is in a file. The keychain can't be reached (%1)."_s.arg(
                      fromKeychain.error().english()),
                  u"If it holds the token, unlock it and run this again."_s});
        else
            report(u"Token"_s, fromFile, u"None is stored."_s);
    }

    const QJsonObject m_arguments;
    const Paths &m_paths;
    SettingsStore m_store;
    Setup m_setup;
    bool m_failed = false;
    bool m_inputEnded = false;
};

} // namespace

ExitCode runSetup(const Invocation &invocation, const Paths &paths)
{
    SetupCommand command(invocation, paths);
    return invocation.arguments[u"undo"].toBool() ? command.undo() : command.run();
}

} // namespace app
