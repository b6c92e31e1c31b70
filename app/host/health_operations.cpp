#include "app/host/health_operations.h"

#include "app/health/decompiler_trial.h"
#include "app/health/http_probe.h"
#include "app/host/host.h"
#include "app/rea/commands/doctor.h"

using namespace std::chrono_literals;
using bridge::Result;

namespace app {
namespace {

Task<McpProbe::Answer> notListening()
{
    return failed<McpProbe::Answer>(
        {bridge::ErrorCode::WrongState,
         HealthOperations::trText("The bridge isn't listening. Start it first.")});
}

Task<McpProbe::Answer> testHttp(Host &host, QObject *context)
{
    return host.token()
        .whenSettled(context)
        .then([&host, context](const TokenStatus &token) {
            // While the host isn't listening, another program may have the port, and the test must
            // not send that program the token.
            return host.status().isListening()
                       ? HttpProbe::run(host.settings().url(), token.value, context)
                       : notListening();
        })
        .unwrap();
}

} // namespace

QFuture<Checkup> HealthOperations::checkup(QObject *context) const
{
    Host *host = m_backend.host();
    if (!host)
        return Checkup::withoutHost(m_backend.locator(), context);
    return host->check(context)
        .then([host, context](const HostChecks &checks) {
            return Checkup::ofHost(checks, host->locator(), context);
        })
        .unwrap();
}

Task<McpProbe::Answer> HealthOperations::testConnection(bridge::Transport transport,
                                                        QObject *context) const
{
    if (transport == bridge::Transport::Http)
        return m_backend.host() ? testHttp(*m_backend.host(), context) : notListening();
    // This timeout is longer than the longest start timeout that the settings allow, so a slow
    // start is reported by the host's own error.
    constexpr auto timeout = 11min;
    return futureOf<Result<McpProbe::Answer>>([&](const auto &done) {
        McpProbe::run(m_backend.paths().keeper, m_setup.connectorLaunch(), timeout, context, done);
    });
}

QFuture<rea::Diagnosis> HealthOperations::diagnose(QObject *context) const
{
    const Result<ReaLocator> locator = m_backend.locator();
    return locator ? rea::runDoctor(rea::Cli(*locator), {}, context) : finished(rea::Diagnosis());
}

Task<QString> HealthOperations::testDecompiler(QObject *context) const
{
    return tryDecompiler(m_backend.paths(), m_setup.connectorLaunch(), context);
}

Finding HealthOperations::connectionFinding(const Result<McpProbe::Answer> &answer)
{
    if (!answer)
        return {Finding::Level::Error, trText("Connection"), answer.error(),
                trText("Mend that, and test again. Your clients' entries can stay as they are.")};
    return {Finding::Level::Ok, trText("Connection"),
            trText("%1 %2 answered, with %3 tools.")
                .arg(answer->server.name, answer->server.version, QString::number(answer->tools))};
}

} // namespace app
