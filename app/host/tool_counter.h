#pragma once

#include "app/host/operations.h"

namespace app {

/// Counts REA's tools when somebody first needs to know, and again after the settings have changed.
class ToolCounter : public QObject
{
    Q_OBJECT

public:
    explicit ToolCounter(Operations &operations);

    /// Gives nothing until the tools have been counted, which `counted` then announces.
    std::optional<ToolCounts> counts();

signals:
    void counted();

private:
    Operations &m_operations;
    std::unique_ptr<QObject> m_counting; ///< Deleting it drops a count that is out of date.
    std::optional<ToolCounts> m_counts;
};

} // namespace app
