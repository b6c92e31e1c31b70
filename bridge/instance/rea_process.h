#pragma once

#include "bridge/instance/rea_output.h"
#include "bridge/instance/reloader.h"
#include "bridge/instance/sandbox_hints.h"
#include "bridge/model/session_config.h"

namespace bridge {

/// The process of one REA: how it was found and launched, what it writes, and how it exited. It
/// knows nothing of calls.
class ReaProcess : public QObject
{
    Q_OBJECT

public:
    ReaProcess(LaunchRequest request, std::unique_ptr<ChildProcess> child,
               const SessionConfig &config, const Logger &logger);

    /// Looks for REA and starts it. Either `launched` or `notFound` follows, unless `stop` comes
    /// first. A second call has no effect.
    void launch();
    /// Asks REA to exit, and throws away whatever else it writes to stdout.
    void stop();
    /// Asks REA to read its files again, as soon as it is known that this REA supports that.
    void reload();

    ChildProcess &child() const { return *m_child; }
    const ReaOutput &output() const { return m_output; }
    const LaunchRequest &request() const { return m_request; }
    bool isLaunched() const { return m_isLaunched; }
    bool hasExited() const { return m_exit.has_value(); }
    /// The fingerprint of the launch. It is empty until REA has been found.
    const QByteArray &fingerprint() const { return m_fingerprint; }
    /// See `Launch::build`. It is empty until REA has been found.
    const QByteArray &build() const { return m_build; }
    /// See `Launch::fit`. It is empty until REA has been found.
    const QByteArray &fit() const { return m_fit; }
    const Environment &environment() const { return m_environment; }
    SandboxMode sandbox() const { return m_sandbox.mode; }
    /// Returns nothing unless REA is in a sandbox.
    std::optional<SandboxHints> sandboxHints() const;
    /// A problem that was known before the launch, and that is expected to keep REA from starting.
    /// It is empty if there was none.
    const Text &obstacle() const { return m_obstacle; }
    /// Whether it was started with settings that have changed since.
    bool hasOldLaunch() const { return m_launchSettings != m_config.launchSettingsFor(m_request); }
    /// Whether REA saves something as it exits, and was given extra time for that.
    bool savesAtExit() const { return m_savesAtExit; }
    PeerInfo server() const { return m_reloader.server().value_or(PeerInfo()); }
    /// Says why REA has exited without ever becoming ready.
    Text explainFailedStart(const ExitStatus &status) const;
    /// Fills in the fields of a snapshot that are about the process.
    void describe(SessionInfo &info) const;

signals:
    void launched();
    void notFound(const bridge::Text &why);
    /// Emitted when REA has exited, after the last of its messages.
    void exited(const bridge::ExitStatus &status);
    /// Emitted when something that `describe` reports has changed.
    void changed();

private:
    void start(const Result<Launch> &launch);

    const LaunchRequest m_request;
    const SessionConfig &m_config;
    std::unique_ptr<ChildProcess> m_child;
    ReaOutput m_output;
    Reloader m_reloader;

    bool m_isLaunchRequested = false;
    bool m_isLaunched = false;
    bool m_isStopped = false;
    bool m_savesAtExit = false;
    SandboxCommand m_sandbox;
    QStringList m_launchSettings;
    QByteArray m_fingerprint;
    QByteArray m_fit;
    QByteArray m_build;
    Environment m_environment;
    Text m_obstacle;
    std::optional<ExitStatus> m_exit;
};

} // namespace bridge
