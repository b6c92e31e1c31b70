#include "app/host/settings_watcher.h"

#include "app/platform/files.h"

#include <QFileInfo>

namespace app {

SettingsWatcher::SettingsWatcher(QString file)
    : m_file(std::move(file))
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(std::chrono::milliseconds(300));
    m_quiet.callOnTimeout(this, [this] {
        watch();
        if (hasChanged() && !isBlank())
            emit edited();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    // Other files in the folder may change all the time, and must not put the check off for ever.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_quiet.isActive())
            m_quiet.start();
    });
}

void SettingsWatcher::noteRead()
{
    watch();
    m_lastRead = text();
}

QByteArray SettingsWatcher::text() const
{
    return readTextFile(m_file).value_or(std::nullopt).value_or(QByteArray());
}

/// Many editors replace the file, which ends the watch on it. So its folder is watched too.
void SettingsWatcher::watch()
{
    const QString real = realPath(m_file);
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    for (const QString &path : QSet{real, QFileInfo(real).path(), QFileInfo(m_file).path()}) {
        if (!watched.contains(path) && QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

} // namespace app
