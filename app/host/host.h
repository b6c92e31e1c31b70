#pragma once

#include "app/cases/case_finder.h"
#include "app/cases/evidence/case_archives.h"
#include "app/health/host_checks.h"
#include "app/host/cache_warmer.h"
#include "app/host/case_maker.h"
#include "app/host/memory_limiter.h"
#include "app/host/pause_marker.h"
#include "app/host/settings_watcher.h"
#include "app/journal/journal_writer.h"
#include "app/monitor/session_monitor.h"
#include "app/platform/paths.h"
#include "app/rea/launch/rea_locator.h"
#include "app/settings/settings_store.h"
#include "app/token/case_tokens.h"
#include "app/token/token_service.h"
#include "bridge/log/logger.h"
#include "bridge/service/bridge_service.h"

namespace app {

/// A running REA Bridge, with or without a window. It owns the relay, and gives it the settings,
/// the token and the way to start REA. Everything else reaches it through `Operations`.
class Host : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::Host)

public:
    Host(const Paths &paths, SettingsStore store, bridge::Log &log, QObject *parent = nullptr);

    Task<> start(QObject *context);
    /// Reads the settings again, and keeps the sessions. A host that was stopped stays stopped.
    Task<> applySettings(QObject *context);
    /// Applies the settings if the file has changed since they were read. It fails while the file
    /// holds settings that can't be applied.
    Task<> catchUp(QObject *context);
    /// Stops listening and ends all sessions. The process stays the host.
    void stop();
    /// Ends all sessions, after which `finished` is emitted.
    void quit(bool force);
    Task<> pauseAll(bool isPaused, QObject *context);

    HostStatus status() const;
    /// Looks for REA and counts the live sessions now, without using earlier results.
    QFuture<HostChecks> check(QObject *context);
    /// Returns the live sessions, followed by those that ended most recently.
    QFuture<QList<bridge::SessionInfo>> sessions(QObject *context);

    /// Returns nothing until valid settings have been loaded once.
    const std::optional<ReaLocator> &locator() const { return m_locator; }
    /// Returns the settings as they were last applied.
    const Settings &settings() const { return m_settings; }
    SettingsStore &store() { return m_store; }
    const Paths &paths() const { return m_paths; }
    const CaseFinder &finder() const { return m_finder; }
    CaseMaker &caseMaker() { return m_caseMaker; }
    TokenService &token() { return m_token; }
    CaseTokens &caseTokens() { return m_caseTokens; }
    JournalWriter &journal() { return m_journal; }
    CaseArchives &archives() { return m_archives; }
    bridge::BridgeService &bridge() { return m_bridge; }
    SessionMonitor &monitor() { return m_monitor; }
    bridge::Log &log() { return m_log; }

signals:
    /// Emitted when the host's state, problem or settings change, or its record of REA's starts.
    void changed();
    /// Emitted after `quit`, when no process is left. `unsaved` says what the cases have lost
    /// meanwhile or couldn't write, and is empty if all is saved.
    void finished(const bridge::Text &unsaved);

private:
    using State = HostStatus::State;
    using Problem = HostStatus::Problem;

    void pruneReplacedTools() const;
    void connectGuard();
    void connectArchives();
    void finishQuitting();
    void loadHistory();
    bridge::BridgeConfig configFor(const Settings &settings, const ReaLocator &locator);
    void addCaseHooks(bridge::SessionConfig &sessions);
    void addPlacing(const Settings &settings, bridge::SessionConfig &sessions);
    void connectTokens();
    void onStarted(Settings settings, const bridge::Result<> &listening);
    void onBadSettings(const bridge::Error &error);
    void logWarningsAndReaPath();
    void logTokenState();

    Paths m_paths;
    SettingsStore m_store;
    SettingsWatcher m_watcher;
    bridge::Log &m_log;
    bridge::Logger m_logger;
    Settings m_settings;
    std::optional<ReaLocator> m_locator;
    CaseFinder m_finder;
    CaseMaker m_caseMaker;
    TokenService m_token;
    CaseTokens m_caseTokens;
    // The bridge's thread writes to these two, so they must outlive the bridge.
    JournalWriter m_journal;
    CaseArchives m_archives;
    bridge::BridgeService m_bridge;
    SessionMonitor m_monitor;
    MemoryLimiter m_memoryLimiter;
    PauseMarker m_pauseMarker;
    CacheWarmer m_cacheWarmer;
    State m_state = State::Stopped;
    bool m_quitting = false;
    bool m_isPaused = false;
    bool m_wantsToListen = false;
    std::optional<Problem> m_problem;
    bridge::StartRecord m_startRecord;
    QList<bridge::Text> m_lostWhileQuitting;
};

} // namespace app
