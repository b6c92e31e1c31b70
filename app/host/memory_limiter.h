#pragma once

#include "app/settings/settings.h"
#include "bridge/model/session_info.h"

#include <QTimer>

namespace bridge {
class BridgeService;
} // namespace bridge

namespace app {

/// Holds each session's whole process tree to its memory limit. It measures once a second, and only
/// while a session with a limit has a REA.
class MemoryLimiter : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::MemoryLimiter)

public:
    /// The Evidence of a session in no case is saved into `evidenceFolder`.
    MemoryLimiter(bridge::BridgeService &bridge, QString evidenceFolder);

    void configure(const Settings &settings);

signals:
    /// Emitted when a session has come near its limit, and when it has passed it.
    void noted(const bridge::SessionInfo &session, const bridge::GuardEvent &event);

private:
    struct Watched
    {
        bridge::SessionInfo session;
        bool isNear = false;
        std::optional<bridge::Clock::time_point> overSince;
    };

    qint64 limitOf(const bridge::SessionInfo &session) const;
    void follow(const QList<bridge::SessionInfo> &sessions);
    void measure();
    void check(Watched &watched, qint64 usedBytes);

    bridge::BridgeService &m_bridge;
    QString m_evidenceFolder;
    Settings m_settings;
    QList<bridge::SessionInfo> m_sessions;
    /// They are found by the roots of their process trees, because a REA in a case may be listed
    /// under several sessions, or under one after another.
    QHash<qint64, Watched> m_watched;
    QTimer m_timer;
};

} // namespace app
