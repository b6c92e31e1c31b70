#pragma once

#include "app/core/task.h"
#include "bridge/model/session_config.h"

#include <QObject>

namespace app {

class Host;

/// Fills the cache of REA's lists after each change of the settings that would make a chat miss it,
/// such as a new variable, and at the start, for changes made while no host ran. It does so for the
/// kinds of client that the cache already knows.
class CacheWarmer : public QObject
{
    Q_OBJECT

public:
    explicit CacheWarmer(Host &host);

    /// Call this whenever the settings have been applied.
    void follow(const bridge::SessionConfig &config);
    /// Drops all its work.
    void stop();

private:
    void fillNext();
    Task<> fillIfRoom(const bridge::LaunchRequest &request, const QByteArray &fingerprint);

    Host &m_host;
    /// The settings that a REA is started with, by its case's name. The empty name is for no case.
    QMap<QString, QStringList> m_launchSettings;
    QList<bridge::LaunchRequest> m_due;
    std::unique_ptr<QObject> m_work; ///< It owns the filling, and is null while there is none.
};

} // namespace app
