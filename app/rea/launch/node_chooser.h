#pragma once

#include "app/rea/version_range.h"
#include "bridge/process/environment.h"

#include <QHash>
#include <QMutex>

namespace app {

struct FoundNode
{
    QString path; ///< Empty if there is none.
    QVersionNumber version;
    bool fits = false;
};

/// Chooses among the Node.js programs in some folders by their versions. It caches each program's
/// version until the program's file changes. Any thread may use it, and its calls block.
class NodeChooser
{
public:
    explicit NodeChooser(const bridge::Environment &environment)
        : m_environment(environment)
    {
    }

    /// Returns the first Node.js whose version is in the range, or else the newest.
    FoundNode choose(const QStringList &folders, const VersionRange &range);
    /// Clears the cached versions. A version manager's launcher may run another Node.js even though
    /// its own file hasn't changed.
    void forget();

private:
    QVersionNumber versionOf(const QString &node);

    const bridge::Environment m_environment;
    QMutex m_mutex;
    QHash<QString, QVersionNumber> m_versions;
};

} // namespace app
