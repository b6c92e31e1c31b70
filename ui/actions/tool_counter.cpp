#include "ui/actions/tool_counter.h"

#include "app/host/host.h"

namespace ui {

ToolCounter::ToolCounter(app::Host &host)
    : m_host(host)
{
    connect(&host, &app::Host::changed, this, [this] {
        m_counts.reset();
        if (std::exchange(m_counting, nullptr))
            counts(); // Someone is still waiting.
    });
}

std::optional<app::ToolCounts> ToolCounter::counts()
{
    if (!m_host.locator() || m_host.isQuitting())
        return app::ToolCounts();
    if (!m_counts && !m_counting) {
        m_counting = std::make_unique<QObject>();
        app::ToolCounts::measure(*m_host.locator(), m_host.settings().startTimeout,
                                 m_counting.get(), [this](const app::ToolCounts &measured) {
                                     m_counting.release()->deleteLater();
                                     m_counts = measured;
                                     emit counted();
                                 });
    }
    return m_counts;
}

} // namespace ui
