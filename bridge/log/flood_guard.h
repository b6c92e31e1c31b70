#pragma once

#include "bridge/log/logger.h"

#include <QTimer>

#include <chrono>

namespace bridge {

/// Limits the rate of one kind of log line, and logs how many lines it has suppressed.
class FloodGuard
{
    Q_DISABLE_COPY_MOVE(FloodGuard)

public:
    struct RateLimit
    {
        int burst = 200;
        int perSecond = 20;
    };

    /// `what` names the lines in the report, as in "refusals".
    FloodGuard(Logger logger, QString what, RateLimit limit);
    ~FloodGuard();

    /// Whether one more line may be logged.
    bool admit();

private:
    void report();

    Logger m_logger;
    QString m_what;
    RateLimit m_limit;
    double m_allowance;
    std::chrono::steady_clock::time_point m_lastAsked = std::chrono::steady_clock::now();
    qint64 m_heldBack = 0;
    QTimer m_reportTimer;
};

} // namespace bridge
