#pragma once

#include "app/host/operations.h"

namespace app {

/// Counts REA's tools when somebody first needs to know, and again after the settings have changed.
class ToolCounter : public QObject
{
    Q_OBJECT

public:
    explicit ToolCounter(Operations &operations);

    /// Returns nothing until the tools have been counted. It starts the count if necessary, and
    /// `counted` is emitted when the count is ready.
    std::optional<ToolCounts> counts();

signals:
    void counted();

private:
    Operations &m_operations;
    /// Owns the running count. Deleting it cancels a count that is out of date.
    std::unique_ptr<QObject> m_counting;
    std::optional<ToolCounts> m_counts;
};

} // namespace app
