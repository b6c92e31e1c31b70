#include "app/connector/host_starter.h"

#include "app/platform/host_environment.h"
#include "app/platform/login_session.h"
#include "app/platform/os.h"
#include "app/settings/settings_store.h"
#include "bridge/local_client/control_client.h"
#include "bridge/process/process_tree.h"

#include <QDir>
#include <QProcess>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

/// A host puts back a deleted socket within a second, so this is long enough to wait for that.
constexpr std::chrono::milliseconds socketRepairTime = 2s;

} // namespace

HostStarter::HostStarter(Paths paths, QStringList clientVariables, QObject *parent)
    : QObject(parent)
    , m_paths(std::move(paths))
    , m_clientVariables(std::move(clientVariables))
    , m_startLock(m_paths.runFolder + "/starting.lock"_L1)
{
    // This time matters only for a lock whose holder was killed while writing the file. The lock of
    // a holder that is alive never goes stale.
    m_startLock.setStaleLockTime(1s);
    m_poll.callOnTimeout(this, &HostStarter::poll);
}

void HostStarter::awaitSocket()
{
    ensure();
    m_mayLaunch = false;
    m_deadline.setRemainingTime(socketRepairTime);
}

void HostStarter::ensure()
{
    m_deadline.setRemainingTime(18s);
    m_mayLaunch = true;
    m_launched = Launched::Nothing;
    m_poll.start(0ms);
}

void HostStarter::poll()
{
    m_poll.setInterval(15ms);
    // Take the start lock before probing the socket, or we could miss a host that another
    // connector has just started.
    const Result<> folder = os::ensurePrivateFolder(m_paths.runFolder);
    const bool hasLock = m_mayLaunch && folder && (m_startLock.isLocked() || m_startLock.tryLock());
    const bool isStarting = isHostStarting();
    if (bridge::ControlClient().connect(m_paths.socket))
        return finish({});
    if (!folder)
        return finish(folder);
    if (m_deadline.hasExpired())
        return finish(failure(ErrorCode::NoHost,
                              m_mayLaunch
                                  ? u"REA Bridge didn't start. To see why, run: rea-bridge serve"_s
                                  : u"REA Bridge isn't running. Start it again, and retry."_s));
    if (m_launched == Launched::Headless && !isStarting) {
        // The host that we started may have exited because another runs, whose socket was deleted.
        m_deadline = std::min(m_deadline, QDeadlineTimer(socketRepairTime));
    } else if (hasLock && !isStarting) {
        if (const Result<> launched = launch(); !launched)
            finish(launched);
    }
}

bool HostStarter::isHostStarting() const
{
    // A tray program waits for ever on a display that is frozen.
    if (m_launched == Launched::Nothing
        || (m_launched == Launched::Tray && m_trayDeadline.hasExpired()))
        return false;
    // A process with no resident memory is a zombie, unless it has only just been started.
    const QList<bridge::ProcessSample> host = bridge::sampleProcessTree(m_pid);
    return !host.isEmpty() && (host.first().residentBytes > 0 || !m_justStarted.hasExpired());
}

bridge::Environment HostStarter::hostEnvironment() const
{
    bridge::Environment own = bridge::systemEnvironment();
    for (const QString &name : m_clientVariables) {
        if (name != u"HOME") // The host needs HOME to find its socket.
            own.remove(bridge::variableKey(name));
    }
    bridge::Environment host = systemVariables();
    host.insert(environmentForHost(own, loginSession(own)));
    for (const QString &name : own.keys()) {
        if (isBridgeSetting(name))
            host.insert(name, own.value(name));
    }
    if (!m_paths.ownHome.isEmpty())
        host.insert(u"REA_BRIDGE_HOME"_s, m_paths.ownHome);
    return host;
}

Result<> HostStarter::launch()
{
    const bridge::Environment environment = hostEnvironment();
    const QString tray = trayProgram();

    // The tray program is tried only once. If it died, it probably couldn't open its display.
    const bool useTray = m_launched == Launched::Nothing && namesDisplay(environment)
                         && QFileInfo(tray).isExecutable();
    m_launched = useTray ? Launched::Tray : Launched::Headless;
    if (!useTray) {
        // The settings are checked here, because nobody would read the host's own error message.
        if (const Result<Settings> settings =
                SettingsStore(m_paths.settingsFile, environment).load();
            !settings)
            return failure(ErrorCode::InvalidSettings,
                           u"REA Bridge can't start: "_s + settings.error().english());
    }

    QProcess host;
    host.setProgram(useTray ? tray : bridgeProgram());
    host.setArguments(useTray ? QStringList{u"--background"_s}
                              : QStringList{u"serve"_s, u"--background"_s});
    host.setProcessEnvironment(bridge::toProcessEnvironment(environment));
    host.setWorkingDirectory(QDir::rootPath());
    if (!os::startDetached(host, &m_pid))
        return failure(ErrorCode::ProgramFailed,
                       u"Can't start %1: %2"_s.arg(host.program(), host.errorString()));
    m_justStarted.setRemainingTime(3s);
    m_trayDeadline.setRemainingTime(10s);
    return {};
}

void HostStarter::finish(const Result<> &running)
{
    m_poll.stop();
    m_startLock.unlock();
    emit finished(running ? QString() : running.error().english());
}

} // namespace app
