#include "app/host/host.h"

#include "app/cases/case_hooks.h"
#include "app/cases/journal_recorder.h"
#include "app/cases/results/evidence_index.h"
#include "app/cases/session_history.h"
#include "app/handover/work_folder.h"
#include "app/host/last_save.h"
#include "app/host/relay_config.h"
#include "app/install/tool_folder.h"
#include "app/platform/files.h"
#include "app/platform/os.h"
#include "app/rea/evidence/evidence_use.h"
#include "app/rea/launch/variables.h"
#include "app/rea/tools/call_roles.h"
#include "app/token/token_digests.h"
#include "bridge/log/log.h"

#include <QDir>
#include <QPointer>

using namespace Qt::StringLiterals;
using bridge::BridgeService;
using bridge::Result;

namespace app {

Host::Host(const Paths &paths, SettingsStore store, bridge::Log &log, QObject *parent)
    : QObject(parent)
    , m_paths(paths.withPinnedHelpers())
    , m_store(std::move(store))
    , m_watcher(m_store.file())
    , m_log(log)
    , m_logger(log)
    , m_caseMaker(*this)
    , m_token(m_paths.keychainKey, m_paths.tokenFile, token_digests::fileOf(m_paths))
    , m_caseTokens(m_paths)
    , m_journal(m_paths.journalFile, log)
    , m_archives(m_paths.casesFolder)
    , m_bridge(log)
    , m_monitor(m_bridge)
    , m_memoryLimiter(m_bridge, m_paths.evidenceFolder)
    , m_pauseMarker(m_paths.pauseFile())
    , m_cacheWarmer(*this)
{
    pruneReplacedTools();
    loadHistory();
    if (QFileInfo::exists(m_paths.casesFolder))
        bridge::runOffThread(
            this, [paths] { WorkFolder::removeAbandoned(paths); }, [] {});
    connectGuard();
    connectArchives();
    connectTokens();
    connect(&m_caseMaker, &CaseMaker::made, this, [this](const CaseMaker::Made &made) {
        m_logger.info(u"case made"_s, {{u"case"_s, made.name}, {u"folder"_s, made.folder}});
    });
    connect(&m_watcher, &SettingsWatcher::edited, this, [this] { applySettings(this); });
    connect(&m_journal, &JournalWriter::healthChanged, this, [this] {
        const JournalHealth &health = m_journal.health();
        if (health.needsAttention())
            m_logger.warn(
                u"the journal needs attention"_s,
                {{u"detail"_s, bridge::Text::join({health.problem, health.loss}).english()}});
        emit changed();
    });

    connect(&m_bridge, &BridgeService::startRecordChanged, this,
            [this](const bridge::StartRecord &record) {
                m_startRecord = record;
                emit changed();
            });
    connect(&m_bridge, &BridgeService::stopped, this, [this] {
        m_state = State::Stopped;
        m_logger.info(u"stopped"_s);
        emit changed();
        if (m_quitting)
            finishQuitting();
    });
}

Task<> Host::start(QObject *context)
{
    m_wantsToListen = true;
    return applySettings(context);
}

Task<> Host::applySettings(QObject *context)
{
    if (m_quitting)
        return failed({bridge::ErrorCode::WrongState, trText("The host is stopping.")});
    m_watcher.noteRead();
    const Result<Settings> settings = m_store.load();
    if (!settings) {
        onBadSettings(settings.error());
        return failed(settings.error());
    }
    m_log.setLevel(settings->logLevel);
    for (const QString &secret : rea::secretsIn(settings->reaEnvironment))
        m_log.addSecret(secret);
    for (const CaseSettings &each : settings->cases.byName) {
        for (const QString &secret : rea::secretsIn(each.variables))
            m_log.addSecret(secret);
    }
    m_journal.setRetention(settings->journalDays);
    const ReaLocator &locator = m_locator.emplace(*settings, m_paths, m_store.environment());
    m_token.configure(settings->tokenStorage, settings->token);
    m_caseTokens.configure(*settings);
    m_memoryLimiter.configure(*settings);
    if (!m_wantsToListen) {
        onStarted(*settings, {});
        return app::finished(Result<>());
    }
    return futureOf<Result<>>([&](const auto &done) {
        const bridge::BridgeConfig config = configFor(*settings, locator);
        m_bridge.start(config, this)
            .then([=, this, caller = QPointer(context)](const Result<> &listening) {
                onStarted(*settings, listening);
                if (m_wantsToListen)
                    m_cacheWarmer.follow(config.sessions);
                if (caller)
                    done(listening);
            });
    });
}

Task<> Host::catchUp(QObject *context)
{
    if (m_watcher.hasChanged() && m_watcher.isBlank())
        return failed({bridge::ErrorCode::InvalidSettings,
                       trText("%1 is missing or empty, so the bridge keeps its earlier settings. "
                              "Put it back, or restart the bridge.")
                           .arg(m_store.file())});
    return (m_watcher.hasChanged() ? applySettings(context) : app::finished(Result<>()))
        .then([this](const Result<> &) -> Result<> {
            if (m_problem && m_problem->kind != Problem::Kind::Listen)
                return bridge::failure(bridge::ErrorCode::InvalidSettings, m_problem->message);
            return {};
        });
}

void Host::stop()
{
    m_wantsToListen = false;
    m_problem.reset();
    m_state = State::Stopping;
    m_cacheWarmer.stop();
    m_bridge.stop(false);
    emit changed();
}

void Host::quit(bool force)
{
    m_quitting = true;
    m_wantsToListen = false;
    m_state = State::Stopping;
    m_logger.info(force ? u"stopping by force"_s : u"stopping"_s);
    m_cacheWarmer.stop();
    m_bridge.stop(force);
    emit changed();
}

void Host::finishQuitting()
{
    m_archives.flush(this)
        .then([this](bool) { return m_journal.flush(this); })
        .unwrap()
        .then([this](bool) {
            if (const JournalHealth &journal = m_journal.health(); journal.hasUnstoredReplies)
                m_lostWhileQuitting << trText("The latest replies aren't in the journal. %1")
                                           .arg(journal.problem.asSentence());
            const QMap<QString, bridge::Text> problems = m_archives.problems();
            for (const auto &[name, problem] : problems.asKeyValueRange())
                m_lostWhileQuitting << trText("The case %1 has work that isn't saved. %2")
                                           .arg(name, problem.asSentence());
            emit finished(bridge::Text::join(m_lostWhileQuitting));
        });
}

Task<> Host::pauseAll(bool isPaused, QObject *context)
{
    m_isPaused = isPaused;
    m_logger.info(isPaused ? u"paused"_s : u"resumed"_s);
    emit changed();
    const Task<> stored = m_pauseMarker.store(isPaused, context);
    return m_bridge.pauseAll(isPaused, context)
        .then([stored](const Result<> &) { return Task<>(stored); })
        .unwrap();
}

HostStatus Host::status() const
{
    return {.state = m_state,
            .isQuitting = m_quitting,
            .isPaused = m_isPaused,
            .problem = m_problem,
            .hasSettings = m_locator.has_value(),
            .settings = m_settings,
            .token = m_token.status(),
            .journal = m_journal.health(),
            .caseProblems = m_archives.problems(),
            .startRecord = m_startRecord};
}

QFuture<HostChecks> Host::check(QObject *context)
{
    const auto addSessions = [this, context](const std::optional<Toolchain> &tools) {
        return sessions(context).then([this, tools](const QList<bridge::SessionInfo> &all) {
            return HostChecks{status(), tools, all};
        });
    };
    if (!m_locator)
        return addSessions(std::nullopt);
    return Toolchain::probe(*m_locator, context)
        .then([addSessions](const Toolchain &tools) { return addSessions(tools); })
        .unwrap();
}

QFuture<QList<bridge::SessionInfo>> Host::sessions(QObject *context)
{
    return m_bridge.sessions(context);
}

/// Removes the copies of tools that an installation has replaced. This is safe only while no
/// session runs, because a live session may still use one.
void Host::pruneReplacedTools() const
{
    if (!QFileInfo::exists(m_paths.toolsFolder))
        return;
    const Result<Settings> settings = m_store.load();
    if (!settings)
        return;
    QStringList inUse = settings->reaEnvironment.values() << settings->reaCommand;
    for (const CaseSettings &each : settings->cases.byName)
        inUse += each.variables.values();
    ToolFolder(m_paths.toolsFolder + "/rea"_L1).prune(inUse, ToolFolder::Previous::Keep);
    for (const auto tool : {"/node"_L1, "/ghidra"_L1, "/jdk"_L1})
        ToolFolder(m_paths.toolsFolder + tool).prune(inUse, ToolFolder::Previous::Remove);
}

void Host::connectTokens()
{
    connect(&m_token, &TokenService::tokenChanged, this, [this](bool rotated) {
        m_log.addSecret(m_token.token());
        m_bridge.setToken(m_token.token(), rotated ? BridgeService::OldStreams::Close
                                                   : BridgeService::OldStreams::Keep);
        if (rotated)
            m_logger.info(u"token rotated"_s);
    });
    connect(&m_token, &TokenService::settled, this, &Host::logTokenState);
    connect(&m_token, &TokenService::digestFound, &m_log, &bridge::Log::addDigest);
    connect(&m_caseTokens, &CaseTokens::digestFound, &m_log, &bridge::Log::addDigest);
    connect(&m_caseTokens, &CaseTokens::changed, this,
            [this](const QString &caseName, const std::optional<QString> &token) {
                if (token && !token->isEmpty())
                    m_log.addSecret(*token);
                m_bridge.setCaseToken(caseName, token);
            });
    connect(&m_bridge, &BridgeService::tokenNeeded, this, [this](const QString &caseName) {
        m_token.need();
        m_caseTokens.need(caseName);
    });
}

void Host::connectGuard()
{
    if (m_pauseMarker.exists())
        pauseAll(true, this);

    connect(&m_memoryLimiter, &MemoryLimiter::noted, this,
            [this](const bridge::SessionInfo &session, const bridge::GuardEvent &event) {
                m_logger.warn(u"guard event"_s, {{u"session_id"_s, session.id},
                                                 {u"event"_s, event.kind},
                                                 {u"detail"_s, event.detail}});
                if (session.caseName.isEmpty()
                    || m_settings.cases.byName.value(session.caseName).keepsJournal)
                    m_journal.add(guardEventEntry(session, event));
            });
}

void Host::connectArchives()
{
    connect(&m_archives, &CaseArchives::problemsChanged, this, &Host::changed);
    connect(&m_archives, &CaseArchives::storedRecords, this, [this](const QString &name) {
        // A case with no journal needs this too. It marks the records as seen, so that they get no
        // rows if the journal is turned on later.
        if (const Result<CaseSettings> known = m_settings.cases.find(name))
            m_journal.addChore(name, evidenceIndexing(name, m_archives.of(name).folders().store,
                                                      known->keepsResults()));
    });
    connect(&m_archives, &CaseArchives::lost, this,
            [this](const QString &name, const bridge::Text &loss) {
                // The loss may name a tool, which comes from a message's body.
                m_logger.warn(u"a case has lost Evidence"_s, {{u"case"_s, name}});
                if (m_quitting)
                    m_lostWhileQuitting
                        << trText("The case %1 has work that isn't saved. %2").arg(name, loss);
                emit changed();
            });
}

void Host::loadHistory()
{
    if (!QFileInfo::exists(m_paths.journalFile))
        return;
    const JournalReader journal(m_paths.journalFile, true);
    m_journal.flush(this)
        .then([this, journal](bool) {
            return inBackground(this, [journal] { return session_history::load(journal); });
        })
        .unwrap()
        .then([this](const QList<bridge::SessionInfo> &ended) { m_bridge.addHistory(ended); });
}

bridge::BridgeConfig Host::configFor(const Settings &settings, const ReaLocator &locator)
{
    bridge::BridgeConfig config = relayConfigOf(settings, m_paths, locator);
    addCaseHooks(config.sessions);
    addPlacing(settings, config.sessions);
    return config;
}

void Host::addCaseHooks(bridge::SessionConfig &sessions)
{
    sessions.makeCaseHooks = [this](const QString &name, const std::function<QString()> &folder) {
        return makeCaseHooks(name, folder, m_archives, m_journal);
    };
    sessions.makeReaHooks = [this](bridge::Instance &instance, const QString &id,
                                   const QByteArray &toolList) {
        return makeReaHooks(instance, id, toolList, m_archives, m_journal);
    };
    sessions.readsEvidence = rea::readsEvidence;
    sessions.recordGuardEvent = [this, all = sessions.cases](const bridge::SessionInfo &session,
                                                             const bridge::GuardEvent &event) {
        if (session.caseName.isEmpty() || all.value(session.caseName).keepsJournal)
            m_journal.add(guardEventEntry(session, event));
    };
    sessions.recordEnded = [this, all = sessions.cases](const bridge::SessionInfo &session) {
        m_journal.add(session_history::entryOf(session, all.value(session.caseName).keepsJournal));
    };
}

void Host::addPlacing(const Settings &settings, bridge::SessionConfig &sessions)
{
    sessions.needsRoots = !settings.cases.byName.isEmpty() || !settings.folderOfCases.isEmpty()
                          || settings.guard.sandbox != bridge::SandboxMode::Off;
    m_finder.update(settings.cases, {realPath(QDir::homePath()), os::clientProgramFolders(),
                                     sessions.needsRoots, settings.folderOfCases});
    sessions.place = [finder = m_finder](const bridge::LaunchRequest &request,
                                         const QStringList &roots, QObject *context,
                                         const auto &done) {
        bridge::offThread(
            context, [=] { return finder.place(request, roots); }, done);
    };
    sessions.provideCase = m_caseMaker.provider();
    sessions.fileNamedBy = rea::fileNamedBy;
    sessions.saveAndMove = [this](const bridge::SessionInfo &session, const bridge::Text &why) {
        QMetaObject::invokeMethod(this, [=, this] {
            LastSave{m_bridge, m_paths.evidenceFolder}.endSession(session, bridge::EndReason::Moved,
                                                                  why, this);
        });
    };
}

void Host::onStarted(Settings settings, const Result<> &listening)
{
    m_problem.reset();
    if (!listening) {
        m_problem = {Problem::Kind::Listen, listening.error(), u"port"_s};
        m_logger.error(u"can't listen"_s, {{u"detail"_s, listening.error().english()}});
        if (m_state == State::Listening)
            settings.listen = m_settings.listen; // The bridge still listens at its old address.
    }
    m_settings = std::move(settings);
    if (listening && m_wantsToListen) {
        const bool wasListening = std::exchange(m_state, State::Listening) == State::Listening;
        m_logger.info(
            wasListening ? u"settings applied"_s : u"listening"_s,
            {{u"url"_s, m_settings.url()}, {u"version"_s, QCoreApplication::applicationVersion()}});
        logWarningsAndReaPath();
    }
    emit changed();
}

void Host::onBadSettings(const bridge::Error &error)
{
    const Result<QList<SettingValue>> values = m_store.values();
    Problem problem{values ? Problem::Kind::BadValue : Problem::Kind::SettingsFile, error};
    if (values && error.code() != bridge::ErrorCode::InvalidToken) {
        // Loading stops at the first bad value, so that is the one that the error names.
        const auto bad =
            std::find_if(values->begin(), values->end(),
                         [](const SettingValue &value) { return !value.spec->check(value.text); });
        if (bad != values->end())
            problem.setting = bad->spec->key;
    }
    m_problem = problem;
    if (!m_locator)
        m_bridge.setStopCause(error);
    m_logger.error(u"bad settings"_s, {{u"detail"_s, error.english()}});
    emit changed();
}

void Host::logWarningsAndReaPath()
{
    for (const QString &warning : m_settings.warnings())
        m_logger.warn(warning);
    for (const QString &key : m_store.unknownKeys())
        m_logger.warn(u"ignored an unknown setting"_s,
                      {{u"name"_s, key}, {u"file"_s, m_store.file()}});
    if (!m_locator)
        return;
    m_locator->locate(this, [this](const Result<FoundRea> &found) {
        if (found)
            m_logger.info(u"found REA"_s, {{u"path"_s, found->launch.program}});
        else
            m_logger.warn(u"REA is missing"_s, {{u"detail"_s, found.error().english()}});
    });
}

void Host::logTokenState()
{
    const TokenStatus token = m_token.status();
    if (token.source == TokenStatus::Source::Temporary)
        m_logger.warn(u"using a temporary token"_s, {{u"detail"_s, token.problem.english()}});
    else
        m_logger.info(u"token ready"_s, {{u"storage"_s, token.sourceName()}});
}

} // namespace app
