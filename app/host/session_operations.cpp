#include "app/host/session_operations.h"

#include "app/cases/evidence/evidence_export.h"
#include "app/host/host.h"
#include "app/rea/launch/variables.h"
#include "bridge/log/log.h"

using namespace std::chrono_literals;
using bridge::Result;
using bridge::SessionDetail;
using bridge::SessionInfo;

namespace app {

SessionMonitor &SessionOperations::monitor() const
{
    return m_host.monitor();
}

QFuture<QList<SessionInfo>> SessionOperations::list(QObject *context) const
{
    return m_host.sessions(context);
}

Task<SessionDetail> SessionOperations::detail(const QString &id, QObject *context) const
{
    return m_host.bridge().sessionDetail(id, context);
}

Task<MeasuredSession> SessionOperations::measure(const QString &id, QObject *context) const
{
    const auto sampleTwice = [context](const SessionDetail &session) {
        // We take our own samples, because the monitor's may be 15 seconds apart, and an average
        // over that time would hide the present load.
        UsageMeter meter;
        meter.sample(session.info.treeRootPid);
        return futureOf<Result<MeasuredSession>>([&](const auto &done) {
            QTimer::singleShot(300ms, context, [session, meter, done]() mutable {
                meter.sample(session.info.treeRootPid);
                done(MeasuredSession{session, meter.usage()});
            });
        });
    };
    const auto addCommandLines = [*this, context](const MeasuredSession &session) {
        return commandLines(session.usage, context).then([session](const CommandLines &lines) {
            return Result<MeasuredSession>({session.detail, session.usage, lines});
        });
    };
    return andThen(andThen(detail(id, context), sampleTwice), addCommandLines);
}

QFuture<CommandLines> SessionOperations::commandLines(const Usage &usage, QObject *context) const
{
    return inBackground(context, [usage, redactor = m_host.log().redactor()] {
        constexpr qsizetype longest = 4000;
        CommandLines lines;
        for (const Usage::Process &process : usage.processes) {
            const QString line = bridge::argumentsOfProcess(process.sample.pid).join(u' ');
            if (!line.isEmpty())
                lines.insert(process.sample.pid, redactor.redact(line).left(longest));
        }
        return lines;
    });
}

Task<SessionInfo> SessionOperations::end(const QString &id, bool force, QObject *context) const
{
    return m_host.bridge().endSession(id, force, context);
}

Task<SessionInfo> SessionOperations::stopRea(const QString &id, bool force, QObject *context) const
{
    return m_host.bridge().stopRea(id, force, context);
}

Task<SessionInfo> SessionOperations::restart(const QString &id, QObject *context) const
{
    return m_host.bridge().restartSession(id, context);
}

Task<SessionInfo> SessionOperations::cancelCall(const QString &id, std::optional<quint64> call,
                                                QObject *context) const
{
    return m_host.bridge().cancelCall(id, call, context);
}

Task<SessionInfo> SessionOperations::keepAlive(const QString &id, bool kept, QObject *context) const
{
    return m_host.bridge().keepAlive(id, kept, context);
}

Task<rea::Inspection> SessionOperations::inspect(const QString &id, QObject *context) const
{
    return andThen(rea::SessionChannel::open(m_host.bridge(), id, context),
                   [](const rea::SessionChannel &channel) { return channel.inspect(); });
}

Task<rea::SavedEvidence> SessionOperations::saveEvidence(const QString &id, const QString &file,
                                                         QObject *context) const
{
    return futureOf<Result<rea::SavedEvidence>>([&](const auto &done) {
        const auto askRea = [&host = m_host, id, file, context, done] {
            andThen(rea::SessionChannel::open(host.bridge(), id, context),
                    [file](const rea::SessionChannel &channel) {
                        return rea::saveEvidence(channel, file);
                    })
                .then(done);
        };
        detail(id, context).then([=, &host = m_host](const Result<SessionDetail> &session) {
            if (!session || session->info.caseName.isEmpty())
                return askRea();
            // A case has all the Evidence, and its REA only a part. Only REA knows the form of an
            // empty bundle.
            exportCaseEvidence(host.archives().of(session->info.caseName), {}, file, context)
                .then([askRea, done](const Result<rea::SavedEvidence> &saved) {
                    if (!saved && saved.error().code() == bridge::ErrorCode::NotFound)
                        askRea();
                    else
                        done(saved);
                });
        });
    });
}

void SessionOperations::adoptConnector(QLocalSocket *socket,
                                       const bridge::link::Greeting &greeting) const
{
    for (const QString &secret : rea::secretsIn(greeting.launch.variables))
        m_host.log().addSecret(secret);
    m_host.bridge().adoptConnector(socket, greeting);
}

} // namespace app
