#include "app/host/pause_marker.h"

#include "app/platform/files.h"

#include <QFileInfo>

namespace app {

PauseMarker::PauseMarker(QString file)
    : m_file(std::move(file))
{
}

bool PauseMarker::exists() const
{
    return QFileInfo::exists(m_file);
}

Task<> PauseMarker::store(bool isPaused, QObject *context)
{
    m_shared->isPaused = isPaused;
    // Workers may run in any order, so each stores the newest choice rather than its own.
    return inBackground(context, [shared = m_shared, file = m_file] {
        const std::lock_guard lock(shared->writing);
        return shared->isPaused ? createEmptyFile(file) : removeFile(file);
    });
}

} // namespace app
