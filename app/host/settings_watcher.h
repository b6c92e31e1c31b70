#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace app {

/// Notices when the settings file no longer holds what the host has read, as after an edit by hand.
class SettingsWatcher : public QObject
{
    Q_OBJECT

public:
    explicit SettingsWatcher(QString file);

    /// Call this just before the file is read.
    void noteRead();
    bool hasChanged() const { return text() != m_lastRead; }
    /// Whether the file is missing or empty, as it is in the middle of some editors' saving.
    bool isBlank() const { return text().isEmpty(); }

signals:
    /// Emitted when a change has been left alone for a moment. A blank file doesn't count.
    void edited();

private:
    QByteArray text() const;
    void watch();

    QString m_file;
    QByteArray m_lastRead;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

} // namespace app
