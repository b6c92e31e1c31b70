#pragma once

#include "app/core/task.h"

#include <atomic>
#include <mutex>

namespace app {

/// The file that says that all sessions are paused. A connector starts a new host by itself, and
/// that must not end the pause.
class PauseMarker
{
public:
    explicit PauseMarker(QString file);

    bool exists() const;
    /// Makes or removes the file on another thread. The last call decides, however quickly the
    /// calls follow each other.
    Task<> store(bool isPaused, QObject *context);

private:
    struct Shared
    {
        std::mutex writing;
        std::atomic<bool> isPaused = false;
    };

    QString m_file;
    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
};

} // namespace app
