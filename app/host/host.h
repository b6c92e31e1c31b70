#pragma once

#include "app/platform/paths.h"
#include "app/rea/rea_locator.h"
#include "app/settings/settings_store.h"
#include "app/token/token_service.h"
#include "bridge/bridge_service.h"
#include "bridge/log/logger.h"

namespace app {

/// A running REA Bridge, with or without a window: the bridge, fed with the settings, the token
/// and the way to REA.
class Host : public QObject
{
    Q_OBJECT

public:
    enum class State { Stopped, Listening, Stopping };
    using Done = std::function<void(const bridge::Result<> &)>;

    Host(Paths paths, SettingsStore store, bridge::Log &log, QObject *parent = nullptr);

    /// Reads the settings and listens by them. On a running host it keeps the sessions.
    void start(QObject *context, const Done &done);
    /// Ends all sessions; `finished` follows.
    void quit(bool force);

    void locateRea(QObject *context, const ReaLocator::Done &done) const;

    State state() const { return m_state; }
    bool isQuitting() const { return m_quitting; }
    /// As last applied.
    const Settings &settings() const { return m_settings; }
    const SettingsStore &store() const { return m_store; }
    const Paths &paths() const { return m_paths; }
    TokenService &token() { return m_token; }
    bridge::BridgeService &bridge() { return m_bridge; }
    bridge::Log &log() { return m_log; }

signals:
    void finished();

private:
    bridge::BridgeConfig configFor(const Settings &settings) const;
    void onStarted(Settings settings, const bridge::Result<> &listening);
    void logSurroundings();
    void logTokenState();

    Paths m_paths;
    SettingsStore m_store;
    bridge::Log &m_log;
    bridge::Logger m_logger;
    Settings m_settings;
    std::optional<ReaLocator> m_locator;
    TokenService m_token;
    bridge::BridgeService m_bridge;
    State m_state = State::Stopped;
    bool m_quitting = false;
};

} // namespace app
