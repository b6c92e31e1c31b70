#pragma once

#include <QIcon>
#include <QObject>

namespace ui {

struct Services;

/// A summary of the host's state, for the tray icon and the top of the window. Its text never
/// includes anything that a client sent.
class Status : public QObject
{
    Q_OBJECT

public:
    enum class Level { Stopped, Idle, Working, Attention };

    explicit Status(Services &services, QObject *parent = nullptr);

    /// Records whether the user is looking at the window. After a session is lost, the status asks
    /// for attention until the user has looked.
    void setSeen(bool seen);

    Level level() const { return m_level; }
    bool hasUnseenLoss() const { return m_hasUnseenLoss; }
    QIcon icon() const;
    const QString &headline() const { return m_headline; }
    const QString &detail() const { return m_detail; }

signals:
    void changed();

private:
    void update();
    QString describeHost() const;
    std::pair<Level, QString> levelAndHeadline() const;

    Services &m_services;
    Level m_level = Level::Stopped;
    QString m_headline;
    QString m_detail;
    bool m_seen = false;
    bool m_hasUnseenLoss = false;
};

} // namespace ui
