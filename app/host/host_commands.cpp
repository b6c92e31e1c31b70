#include "app/host/host_commands.h"

#include "app/health/host_checks.h"
#include "app/host/config_command.h"
#include "app/host/host.h"
#include "app/host/rea_commands.h"
#include "app/host/reports.h"
#include "app/rea/variables.h"
#include "bridge/local/control_call.h"
#include "bridge/log/log.h"

#include <QJsonArray>
#include <QMetaMethod>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::ControlCall;
using bridge::Result;

namespace app {
namespace {

using Sessions = QList<bridge::SessionInfo>;

QJsonValue problemOf(const Host &host, const std::optional<Finding> &worst)
{
    if (host.problem())
        return host.problem()->message.english();
    return worst ? u"%1: %2"_s.arg(worst->title.english(),
                                   bridge::Text::join({worst->detail, worst->remedy}).english())
                 : QJsonValue();
}

QJsonObject statusOf(Host &host, const HostChecks::Outcome &checks)
{
    const std::optional<Finding> worst = worstOf(checks.findings);
    static constexpr std::array states{"stopped"_L1, "listening"_L1, "stopping"_L1};
    const TokenService &token = host.token();
    QJsonObject tokenReport{{u"storage"_s, token.sourceName()},
                            {u"where"_s, token.whereabouts().english()}};
    if (!token.problem().isEmpty())
        tokenReport.insert(u"problem"_s, token.problem().english());
    return {
        {u"running"_s, true},
        {u"pid"_s, QCoreApplication::applicationPid()},
        {u"version"_s, QCoreApplication::applicationVersion()},
        {u"state"_s, states.at(static_cast<size_t>(host.state()))},
        {u"healthy"_s, checks.isListening && !worst},
        {u"url"_s, host.locator() ? host.settings().url() : QJsonValue()},
        {u"problem"_s, problemOf(host, worst)},
        {u"sessions"_s, checks.liveSessions},
        {u"max_sessions"_s, host.settings().maxSessions},
        {u"token"_s, tokenReport},
        {u"rea"_s,
         report::of(checks.tools ? checks.tools->rea
                                 : bridge::failure(
                                     bridge::ErrorCode::InvalidSettings,
                                     u"REA can't be looked for until the settings are valid."_s))},
        {u"settings_file"_s, host.store().file()},
        {u"log_file"_s, host.paths().logFile},
    };
}

bridge::BridgeService::SessionCallback answerWithSession(ControlCall *call)
{
    return [call](const Result<bridge::SessionInfo> &session) {
        if (session)
            call->succeed(report::of(*session));
        else
            call->fail({session.error()});
    };
}

QString sessionIdOf(const ControlCall *call)
{
    return call->request()[u"id"].toString();
}

} // namespace

HostCommands::HostCommands(Host &host, QObject *parent)
    : QObject(parent)
    , m_host(host)
{
}

void HostCommands::handle(ControlCall *call)
{
    using Handler = void (HostCommands::*)(ControlCall *);
    static const QHash<QString, Handler> handlers{
        {u"status"_s, &HostCommands::status},   {u"sessions"_s, &HostCommands::sessions},
        {u"kill"_s, &HostCommands::kill},       {u"logs"_s, &HostCommands::logs},
        {u"token"_s, &HostCommands::token},     {u"config"_s, &HostCommands::config},
        {u"stop"_s, &HostCommands::stop},       {u"cancel"_s, &HostCommands::cancel},
        {u"keep"_s, &HostCommands::keep},       {u"show"_s, &HostCommands::show},
        {u"restart"_s, &HostCommands::restart}, {u"reload"_s, &HostCommands::reload},
    };
    if (call->command() == u"ping")
        call->succeed();
    else if (const Handler handler = handlers.value(call->command()))
        (this->*handler)(call);
    else if (ReaCommands::handles(call->command()))
        aboutRea(call);
    else
        call->fail({u"The running host has no command \"%1\". If REA Bridge was upgraded, restart "
                    "the host."_s.arg(call->command())});
}

void HostCommands::aboutRea(ControlCall *call)
{
    if (ReaCommands::needsHost(call->command()))
        QTimer::singleShot(2s, call, [call] {
            call->sendItem(u"Waiting for REA, which is busy. Ctrl+C stops the wait."_s);
        });
    const auto answer = [call](const bridge::ControlResult &result) { call->finish(result); };
    ReaCommands(&m_host, m_host.store(), m_host.paths(), call, answer).run(call->request());
}

void HostCommands::status(ControlCall *call)
{
    HostChecks::run(m_host, call, [this, call](const HostChecks::Outcome &checks) {
        call->succeed(statusOf(m_host, checks));
    });
}

void HostCommands::sessions(ControlCall *call)
{
    if (call->request().contains(u"id")) {
        sessionDetail(call);
        return;
    }
    m_host.bridge().sessions(call, [call](const Sessions &sessions) {
        QJsonArray rows;
        for (const bridge::SessionInfo &session : sessions) {
            if (!session.isLive() && !call->request()[u"all"].toBool())
                continue;
            UsageMeter meter;
            meter.sample(session.keeperPid);
            rows.append(report::of(session, meter.usage()));
        }
        call->succeed(rows);
    });
}

void HostCommands::sessionDetail(ControlCall *call)
{
    m_host.bridge().sessionDetail(
        sessionIdOf(call), call, [this, call](const Result<bridge::SessionDetail> &detail) {
            if (!detail) {
                call->fail({detail.error()});
                return;
            }
            UsageMeter meter;
            meter.sample(detail->info.keeperPid);
            QTimer::singleShot(300ms, call, [this, call, detail, meter]() mutable {
                meter.sample(detail->info.keeperPid);
                call->succeed(report::of(*detail, meter.usage(),
                                         m_host.locator() ? m_host.locator()->environment()
                                                          : bridge::Environment()));
            });
        });
}

void HostCommands::kill(ControlCall *call)
{
    m_host.bridge().endSession(sessionIdOf(call), call->request()[u"force"].toBool(), call,
                               answerWithSession(call));
}

void HostCommands::cancel(ControlCall *call)
{
    std::optional<quint64> number;
    if (const QJsonValue given = call->request()[u"call"]; given.isString())
        number = given.toString().toULongLong();
    m_host.bridge().cancelCall(sessionIdOf(call), number, call, answerWithSession(call));
}

void HostCommands::keep(ControlCall *call)
{
    m_host.bridge().keepAlive(sessionIdOf(call), !call->request()[u"off"].toBool(), call,
                              answerWithSession(call));
}

void HostCommands::restart(ControlCall *call)
{
    m_host.bridge().restartSession(sessionIdOf(call), call, answerWithSession(call));
}

void HostCommands::adoptConnector(ControlCall *call)
{
    const bridge::link::Greeting greeting = bridge::link::greetingIn(call->request());
    for (const QString &secret : rea::secretsIn(greeting.launch.variables))
        m_host.log().addSecret(secret);
    m_host.bridge().adoptConnector(call->takeSocket(), greeting);
}

void HostCommands::reload(ControlCall *call)
{
    m_host.applySettings(call, [call](const Result<> &) { call->succeed(); });
}

void HostCommands::show(ControlCall *call)
{
    const bool hasWindow = isSignalConnected(QMetaMethod::fromSignal(&HostCommands::showRequested));
    emit showRequested();
    call->succeed(QJsonObject{{u"shown"_s, hasWindow}});
}

void HostCommands::logs(ControlCall *call)
{
    bridge::Log &log = m_host.log();
    const auto sendNew = [&log, call, sent = std::make_shared<quint64>(0)] {
        for (const bridge::LogEntry &entry : log.since(*sent)) {
            call->sendItem(QString::fromUtf8(entry.toJsonLine(log.service())));
            *sent = entry.sequence;
        }
    };
    sendNew();
    if (call->request()[u"follow"].toBool()) {
        connect(&log, &bridge::Log::grew, call, sendNew);
        connect(&m_host, &Host::finished, call, [call, sendNew] {
            sendNew();
            call->succeed();
        });
    } else {
        call->succeed();
    }
}

void HostCommands::token(ControlCall *call)
{
    TokenService &service = m_host.token();
    const auto answer = [&service, call](const Result<> &ready) {
        if (!ready)
            call->fail({ready.error()});
        else if (service.token().isEmpty())
            call->fail({u"The host has no token until its settings are valid."_s});
        else
            call->succeed(
                QJsonObject{{u"token"_s, service.token()}, {u"storage"_s, service.sourceName()}});
    };
    if (call->request()[u"rotate"].toBool())
        service.rotate(call, answer);
    else
        service.whenSettled(call, [answer] { answer({}); });
}

void HostCommands::config(ControlCall *call)
{
    const auto run = [request = call->request()](const SettingsStore &store) {
        return runConfigCommand(store, request);
    };
    if (!changesSettings(call->request()))
        return call->finish(run(m_host.store()));
    m_host.changeSettings(
        run, call, [this, call](const bridge::ControlResult &saved, const Result<> &applied) {
            const QString key = saved.value_or(QJsonValue())[u"key"].toString();
            const auto answer = [call, saved](const bridge::Text &problem) {
                if (problem.isEmpty())
                    call->finish(saved);
                else
                    call->fail(
                        {u"Saved, but the running host couldn't apply it. "_s + problem.english()});
            };
            if (!applied && (!m_host.cannotListen() || key == u"port" || key == u"host"))
                answer(applied.error());
            else if (key == u"token_storage")
                m_host.token().whenSettled(call,
                                           [this, answer] { answer(m_host.token().problem()); });
            else
                answer({});
        });
}

void HostCommands::stop(ControlCall *call)
{
    connect(&m_host, &Host::finished, call, [call] { call->succeed(); });
    m_host.quit(call->request()[u"force"].toBool());
}

} // namespace app
