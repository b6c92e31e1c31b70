#pragma once

#include "bridge/instance/instance.h"
#include "bridge/log/log.h"
#include "bridge/workspace/session_row.h"
#include "support/basics.h"
#include "unit/fake_process.h"
#include "unit/messages.h"

/// What sessions and instances are given: a fake time, a log, and a policy that finds REA at once.
struct SessionWorld
{
    /// The fields of the first log line with this message, or an empty object.
    QJsonObject logged(const QString &message) const
    {
        for (const bridge::LogEntry &entry : log.since(0)) {
            if (entry.message == message)
                return entry.fields;
        }
        return {};
    }

    FakeScheduler time;
    bridge::Log log{"test"};
    bridge::Result<bridge::Launch> found = bridge::Launch{.program = "/rea"};
    bridge::SessionConfig config{
        .slotLimits = {1},
        .idleTimeout = 600s,
        .startTimeout = 30s,
        .resolveLaunch = [this](const bridge::LaunchRequest &, QObject *,
                                const auto &done) { done(found); },
        .canReload = [](const bridge::PeerInfo &server) { return server.name == u"rea"; }};
    bridge::Context context{config, time, bridge::Logger(log)};
};

/// A real Instance around a fake process.
struct FakeRea
{
    explicit FakeRea(SessionWorld &world, const bridge::LaunchRequest &request = {})
        : process(new FakeProcess(world.time))
        , instance({}, request, std::unique_ptr<bridge::ChildProcess>(process), world.context)
    {
    }

    FakeProcess *process;
    bridge::Instance instance;
};

/// The name of the reason for which a session or an instance has ended, or "" if it hasn't.
template <typename Ending>
QString endReasonOf(const Ending &subject)
{
    const std::optional<bridge::SessionEnd> &end = subject.howItEnded();
    return end ? QString(nameOf(end->reason)) : QString();
}

inline QString endReasonOf(const bridge::SessionRow &row)
{
    const std::optional<bridge::SessionEnd> end = row.info().end;
    return end ? QString(nameOf(end->reason)) : QString();
}

template <typename Ending>
QString endDetailOf(const Ending &subject)
{
    return subject.howItEnded().value_or(bridge::SessionEnd()).detail.english();
}
