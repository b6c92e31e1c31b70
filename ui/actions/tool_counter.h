#pragma once

#include "app/setup/tool_counts.h"

#include <QObject>

namespace app {
class Host;
}

namespace ui {

/// Counts REA's tools when a page first needs to know, and again after the settings have changed.
class ToolCounter : public QObject
{
    Q_OBJECT

public:
    explicit ToolCounter(app::Host &host);

    /// Gives nothing until they have been counted, which `counted` then announces.
    std::optional<app::ToolCounts> counts();

signals:
    void counted();

private:
    app::Host &m_host;
    std::unique_ptr<QObject> m_counting;
    std::optional<app::ToolCounts> m_counts;
};

} // namespace ui
