#include "bridge/instance/rea_process.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

ReaProcess::ReaProcess(LaunchRequest request, std::unique_ptr<ChildProcess> child,
                       const SessionConfig &config, const Logger &logger)
    : m_request(std::move(request))
    , m_config(config)
    , m_child(std::move(child))
    , m_output(*m_child, logger)
    , m_reloader(*m_child, config)
{
    connect(m_child.get(), &ChildProcess::started, this, &ReaProcess::changed);
    connect(m_child.get(), &ChildProcess::errorOutput, this,
            [this](const QByteArray &bytes) { m_reloader.readErrors(bytes); });
    connect(&m_output, &ReaOutput::received, this, [this](const Message &message) {
        if (message.isReply())
            m_reloader.readReply(message);
    });
    connect(&m_output, &ReaOutput::wroteErrors, this, &ReaProcess::changed);
    connect(&m_output, &ReaOutput::finished, this, [this](const ExitStatus &status) {
        m_exit = status;
        emit exited(status);
    });
}

void ReaProcess::launch()
{
    if (std::exchange(m_isLaunchRequested, true))
        return;
    m_launchSettings = m_config.launchSettingsFor(m_request);
    m_config.resolveLaunch(m_request, this, [this](const Result<Launch> &found) { start(found); });
}

void ReaProcess::start(const Result<Launch> &launch)
{
    if (m_isStopped)
        return;
    m_obstacle = launch ? launch->obstacle : launch.error().message();
    if (!launch) {
        emit notFound(m_obstacle);
        return;
    }
    m_isLaunched = true;
    m_fingerprint = launch->fingerprint;
    m_build = launch->build;
    m_fit = launch->fit();
    m_environment = launch->environment;
    m_reloader.noteLaunch(*launch);
    m_savesAtExit = launch->shortestGrace > 0s;
    m_sandbox = launch->sandbox;
    m_child->start(*launch, std::max(m_config.stopGrace, launch->shortestGrace));
    emit launched();
}

void ReaProcess::stop()
{
    m_isStopped = true;
    m_output.discardStdout();
    if (m_isLaunched)
        m_child->stop();
}

void ReaProcess::reload()
{
    m_reloader.request();
    emit changed();
}

std::optional<SandboxHints> ReaProcess::sandboxHints() const
{
    if (!m_sandbox.shows)
        return std::nullopt;
    return SandboxHints(m_sandbox, m_request.folder, m_child->temporaryFolder());
}

Text ReaProcess::explainFailedStart(const ExitStatus &status) const
{
    const QString errors = m_output.errorSummary();
    const std::optional<SandboxHints> hints = sandboxHints();
    const bool needsHint = hints && status.kind == ExitStatus::Kind::Exited;
    return Text::join({u"REA "_s + status.describe(), m_obstacle.isEmpty() ? errors : m_obstacle,
                       needsHint ? hints->forFailedStart(errors) : Text()},
                      u". ");
}

void ReaProcess::describe(SessionInfo &info) const
{
    info.pid = m_child->pid();
    info.treeRootPid = m_child->treeRootPid();
    info.folder = m_request.folder;
    info.ownVariables = m_request.variables.keys();
    info.server = server();
    info.exit = m_exit;
    info.hasOldLaunch = hasOldLaunch();
    info.reload = m_reloader.state();
    info.sandbox = sandbox();
    if (sandbox() != SandboxMode::Off)
        info.sharedFolder = m_child->temporaryFolder();
}

} // namespace bridge
