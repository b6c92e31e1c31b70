#include "app/control/running_host.h"

#include "app/control/call.h"
#include "app/control/host_reports.h"
#include "app/platform/os.h"

#include <QFile>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::ControlClient;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app::control {
namespace {

constexpr auto briefWait = 30s;
/// The timeout for the calls that the tray program makes as it starts. It is shorter because the
/// user is waiting for a window.
constexpr auto launchWait = 10s;

QJsonObject requestFor(const char *command)
{
    return {{u"command"_s, QLatin1StringView(command)}};
}

} // namespace

Result<QJsonValue> RunningHost::call(const QJsonObject &request, Wait wait,
                                     const ControlClient::ItemHandler &onItem) const
{
    ControlClient client;
    return connectTo(client, wait).and_then([&] {
        return client.call(request,
                           wait == Wait::Briefly ? QDeadlineTimer(briefWait)
                                                 : QDeadlineTimer(QDeadlineTimer::Forever),
                           onItem);
    });
}

Result<QString> RunningHost::url() const
{
    return ask(names::status, briefWait).map([](const QJsonValue &report) -> QString {
        return fromJson<StatusReport>(report).url;
    });
}

Result<QString> RunningHost::token() const
{
    return ask(names::token, briefWait).map([](const QJsonValue &report) {
        return fromJson<TokenReport>(report).token;
    });
}

qsizetype RunningHost::liveSessionCount() const
{
    return ask(names::sessions, launchWait).value_or(QJsonValue()).toArray().size();
}

Result<bool> RunningHost::showWindow() const
{
    os::letOthersRaiseWindows();
    return ask(names::show, launchWait).map([](const QJsonValue &report) {
        return fromJson<WindowReport>(report).isShown;
    });
}

void RunningHost::reloadSettings() const
{
    std::ignore = ask(names::reload, briefWait);
}

Result<QString> RunningHost::stop(bool force) const
{
    QJsonObject request = requestFor(names::stop);
    request.insert(u"force"_s, force);
    ControlClient client;
    return connectTo(client, Wait::Forever)
        .and_then([&] { return client.call(request, QDeadlineTimer::Forever); })
        .map([&client](const QJsonValue &report) -> QString {
            client.waitForHangUp();
            return fromJson<StopReport>(report).unsaved;
        });
}

Result<> RunningHost::kill() const
{
    ControlClient client;
    if (!client.connect(m_socket) || !client.killHost())
        return failure(ErrorCode::System,
                       u"The host isn't answering, and can't be killed from here."_s);
    client.waitForHangUp();
    return {};
}

Result<QJsonValue> RunningHost::ask(const char *command, std::chrono::seconds timeout) const
{
    ControlClient client;
    return connectTo(client, Wait::Briefly).and_then([&] {
        return client.call(requestFor(command), QDeadlineTimer(timeout));
    });
}

Result<> RunningHost::connectTo(ControlClient &client, Wait wait) const
{
    if (!client.connect(m_socket))
        return failure(ErrorCode::NoHost,
                       u"No host is running. Start one with: rea-bridge serve"_s);
    if (wait == Wait::Briefly)
        return {};
    // A host of the first release answers "ping" with an error. Any answer shows that the host
    // isn't frozen, so only a timeout counts as a failure.
    const Result<QJsonValue> pong = ask(names::ping, 15s);
    return pong || pong.error().code() != ErrorCode::TimedOut ? Result<>() : failure(pong.error());
}

} // namespace app::control
