#pragma once

#include "app/platform/paths.h"
#include "app/rea/rea_locator.h"
#include "app/settings/settings_store.h"
#include "app/token/token_service.h"
#include "bridge/log/logger.h"
#include "bridge/process/off_thread.h"
#include "bridge/service/bridge_service.h"

#include <QPointer>

namespace app {

/// A running REA Bridge, with or without a window: the bridge, fed with the settings, the token
/// and the way to REA.
class Host : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::Host)

public:
    enum class State { Stopped, Listening, Stopping };
    using Done = std::function<void(const bridge::Result<> &)>;

    /// Why the settings, as they stand, aren't in effect.
    struct Problem
    {
        enum class Kind { SettingsFile, BadValue, Listen };

        Kind kind = Kind::BadValue;
        bridge::Text message;
        QString setting; ///< The key to change, if one will do.
    };

    Host(const Paths &paths, SettingsStore store, bridge::Log &log, QObject *parent = nullptr);

    void start(QObject *context, const Done &done);
    /// Reads the settings again, and keeps the sessions. A host that was stopped stays so.
    void applySettings(QObject *context, const Done &done);
    /// Runs `change(store)` on another thread, as it may have to wait for the file's lock, and then
    /// applies the settings. `done` gets what `change` gave, and the outcome of applying.
    template <typename Change, typename Finished>
    void changeSettings(Change change, QObject *context, Finished done)
    {
        bridge::offThread(
            this, [store = m_store, change] { return change(store); },
            [this, guard = QPointer(context), done](const auto &saved) {
                const Done finish = [guard, done, saved](const bridge::Result<> &applied) {
                    if (guard)
                        done(saved, applied);
                };
                if (saved)
                    applySettings(this, finish);
                else
                    finish({});
            });
    }
    /// Stops listening and ends all sessions, but stays the host.
    void stop();
    /// Ends all sessions; `finished` follows.
    void quit(bool force);

    void locateRea(QObject *context, const ReaLocator::Done &done) const;

    State state() const { return m_state; }
    bool isQuitting() const { return m_quitting; }
    const std::optional<Problem> &problem() const { return m_problem; }
    /// The address can't be had, and all else of the settings is in effect.
    bool cannotListen() const { return m_problem && m_problem->kind == Problem::Kind::Listen; }
    const bridge::StartRecord &startRecord() const { return m_startRecord; }
    /// Null until the settings have been valid.
    const ReaLocator *locator() const { return m_locator ? &*m_locator : nullptr; }
    /// As last applied.
    const Settings &settings() const { return m_settings; }
    SettingsStore &store() { return m_store; }
    const Paths &paths() const { return m_paths; }
    TokenService &token() { return m_token; }
    bridge::BridgeService &bridge() { return m_bridge; }
    bridge::Log &log() { return m_log; }

signals:
    /// Emitted when the host's state, problem, settings or record of starts change.
    void changed();
    void finished();

private:
    bridge::BridgeConfig configFor(const Settings &settings) const;
    void onStarted(Settings settings, const bridge::Result<> &listening);
    void onBadSettings(const bridge::Text &message);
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
    bool m_wantsToListen = false;
    std::optional<Problem> m_problem;
    bridge::StartRecord m_startRecord;
};

} // namespace app
