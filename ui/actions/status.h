#pragma once

#include <QIcon>
#include <QObject>

namespace ui {

struct Services;

/// The host's state at a glance, for the tray icon and the top of the window. It quotes no client.
class Status : public QObject
{
    Q_OBJECT

public:
    enum class Level { Stopped, Idle, Working, Attention };

    explicit Status(Services &services, QObject *parent = nullptr);

    /// A lost session asks for attention until the user has looked at the window.
    void setSeen(bool seen);

    Level level() const { return m_level; }
    QIcon icon() const;
    const QString &headline() const { return m_headline; }
    const QString &detail() const { return m_detail; }

signals:
    void changed();

private:
    void update();
    std::pair<Level, QString> assess() const;

    Services &m_services;
    Level m_level = Level::Stopped;
    QString m_headline;
    QString m_detail;
    bool m_seen = false;
    bool m_lostUnseen = false;
};

} // namespace ui
