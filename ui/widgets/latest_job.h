#pragma once

#include "bridge/process/off_thread.h"

#include <QtGlobal>

namespace ui {

/// Runs work off the main thread, and delivers only the result of the work that was asked for last.
/// A `LatestJob` must be a member of its `context`.
class LatestJob
{
public:
    explicit LatestJob(QObject *context)
        : m_context(context)
    {
    }

    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        bridge::offThread(m_context, std::move(work),
                          [this, number = ++m_latest, done = std::move(done)](const auto &value) {
                              if (number == m_latest)
                                  done(value);
                          });
    }

    void cancel() { ++m_latest; }

private:
    QObject *m_context;
    quint64 m_latest = 0;
};

} // namespace ui
