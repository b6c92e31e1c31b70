#include "bridge/registry/warm_spare.h"

#include "bridge/instance/instance.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

WarmSpare::WarmSpare(Scheduler &scheduler)
    : m_scheduler(scheduler)
    , m_backOff(scheduler.makeTimer([this] { emit backOffEnded(); }))
{
}

void WarmSpare::launch(Instance &instance)
{
    m_instance = &instance;
    m_launchedAt = m_scheduler.now();
    connect(&instance, &Instance::ended, this, &WarmSpare::onDied);
    instance.process().launch();
}

Instance *WarmSpare::take()
{
    if (m_instance)
        m_instance->disconnect(this);
    return std::exchange(m_instance, nullptr);
}

void WarmSpare::discard()
{
    m_backOff->stop();
    m_lastDelay = {};
    if (Instance *spare = take()) {
        logSessionEnd(spare->logger(), SessionEnd::now(EndReason::SpareDiscarded));
        spare->end(EndReason::SpareDiscarded);
    }
}

void WarmSpare::onDied(const SessionEnd &end)
{
    const bool hadRunForLong = m_scheduler.now() - m_launchedAt > 1min;
    m_lastDelay = hadRunForLong ? 1s : std::clamp(m_lastDelay * 2, 1s, 300s);
    m_backOff->start(m_lastDelay);
    const Logger &logger = take()->logger();
    logSessionEnd(logger, end);
    logger.warn(u"the warm spare died"_s,
                {{u"retry_seconds"_s, static_cast<qint64>(m_lastDelay.count())}});
}

} // namespace bridge
