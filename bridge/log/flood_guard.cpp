#include "bridge/log/flood_guard.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

FloodGuard::FloodGuard(Logger logger, QString what, RateLimit limit)
    : m_logger(std::move(logger))
    , m_what(std::move(what))
    , m_limit(limit)
    , m_allowance(limit.burst)
{
    m_reportTimer.setSingleShot(true);
    m_reportTimer.callOnTimeout([this] { report(); });
}

FloodGuard::~FloodGuard()
{
    report();
}

bool FloodGuard::admit()
{
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double> passed = now - std::exchange(m_lastAsked, now);
    m_allowance = std::min<double>(m_limit.burst, m_allowance + passed.count() * m_limit.perSecond);
    if (m_allowance >= 1) {
        --m_allowance;
        return true;
    }
    if (m_heldBack++ == 0)
        m_reportTimer.start(1s);
    return false;
}

void FloodGuard::report()
{
    if (m_heldBack > 0)
        m_logger.warn(u"too many %1 to log; some were suppressed"_s.arg(m_what),
                      {{u"count"_s, std::exchange(m_heldBack, 0)}});
}

} // namespace bridge
