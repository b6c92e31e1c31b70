#include "app/host/tool_counter.h"

namespace app {

ToolCounter::ToolCounter(Operations &operations)
    : m_operations(operations)
{
    connect(&operations.host, &HostOperations::changed, this, [this] {
        m_counts.reset();
        if (std::exchange(m_counting, nullptr))
            counts(); // Somebody is still waiting for the count that was dropped.
    });
}

std::optional<ToolCounts> ToolCounter::counts()
{
    if (!m_operations.host.status().canStartRea())
        return ToolCounts();
    if (!m_counts && !m_counting) {
        m_counting = std::make_unique<QObject>();
        m_operations.tools.countTools(m_counting.get()).then([this](const ToolCounts &measured) {
            m_counting.release()->deleteLater();
            m_counts = measured;
            emit counted();
        });
    }
    return m_counts;
}

} // namespace app
