#pragma once

#include "app/health/recent_refusals.h"
#include "app/host/operations.h"

#include <QTimer>

namespace app {

/// Keeps the findings about a running host current, for a window that shows them all the time.
class Health : public QObject
{
    Q_OBJECT

public:
    explicit Health(Operations &operations, QObject *parent = nullptr);

    /// Looks for REA and Node.js again.
    void recheck();
    /// Asks REA whether it has an engine. That costs a start of REA, so call it only when the user
    /// opens the Health page.
    void checkEngines();

    const QList<Finding> &findings() const { return m_findings; }
    /// Returns nothing until the first search for REA and Node.js is over.
    const std::optional<Toolchain> &tools() const { return m_tools; }
    /// Returns the most severe finding, if any is a warning or worse.
    std::optional<Finding> worst() const { return worstOf(m_findings); }
    RecentRefusals &refusals() { return m_refusals; }

signals:
    /// Emitted when the findings change.
    void changed();
    /// Emitted when a search for REA and Node.js is over, whatever it found.
    void rechecked();

private:
    void pollRea();
    void update();

    Operations &m_operations;
    const SessionMonitor &m_sessions;
    RecentRefusals m_refusals;
    /// Owns the running search. Deleting it cancels a search that is out of date.
    std::unique_ptr<QObject> m_search;
    std::optional<Toolchain> m_tools;
    std::optional<Finding> m_noEngine;
    std::unique_ptr<QObject> m_engineCheck; ///< Like `m_search`, but for the question to REA.
    QDateTime m_checkedAt;
    QTimer m_pollTimer;
    bool m_isPolling = false;
    QList<Finding> m_findings;
};

} // namespace app
