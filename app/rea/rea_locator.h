#pragma once

#include "app/core/task.h"
#include "app/rea/node_chooser.h"
#include "bridge/process/launch.h"

#include <QCoreApplication>

#include <memory>

namespace app {

struct Paths;
struct Settings;

/// An installed REA, and how to start it.
struct FoundRea
{
    bridge::Launch launch;
    QString version;        ///< From its package, if it has one.
    QString node;           ///< Empty if it isn't a Node.js script.
    VersionRange nodeRange; ///< From its package too.
    bool nodeFits = true;   ///< False if no Node.js in that range was found.
    QString badVariable;    ///< The cause of the launch's obstacle, unless that is its folder.
};

/// Looks for REA afresh at each call, so one that is installed later is found. A value that any
/// thread may use; copies share what the login shell has said.
class ReaLocator
{
    DECLARE_TR_TEXT(app::ReaLocator)

public:
    using Done = std::function<void(const bridge::Result<FoundRea> &)>;

    ReaLocator(const Settings &settings, const Paths &paths, bridge::Environment environment);

    /// Searches on another thread, as a folder on PATH may be slow. Calls back on this one, unless
    /// `context` dies first.
    void locate(QObject *context, const Done &done) const;
    Task<FoundRea> locate(QObject *context) const
    {
        return futureOf<bridge::Result<FoundRea>>([&](const auto &done) { locate(context, done); });
    }
    /// Locates REA, and gives it the folder and the variables of one session.
    void plan(const bridge::LaunchRequest &request, QObject *context,
              const std::function<void(const bridge::Result<bridge::Launch> &)> &done) const;
    /// Looks wherever a Node.js may be for one in this range, and else gives the newest.
    void findNode(const VersionRange &range, QObject *context,
                  const std::function<void(const FoundNode &)> &done) const;
    NodeChooser &nodeChooser() const { return *m_nodeChooser; }
    const QString &keeper() const { return m_keeper; }
    /// What REA gets, but for the PATH to its Node.js.
    const bridge::Environment &environment() const { return m_wanted.environment; }

private:
    struct LoginPath;

    /// Gives nothing if only the login shell can tell more.
    std::optional<bridge::Result<FoundRea>> searchWithoutShell() const;
    /// With no `loginPath`, looks only where no shell is needed.
    bridge::Result<FoundRea> search(const std::optional<QStringList> &loginPath) const;
    bridge::Result<QString> findProgram(const QStringList &folders) const;
    /// With no `loginPath`, the version managers' folders are left out too.
    QStringList nodeFolders(const std::optional<QStringList> &loginPath) const;
    void askLoginShell(QObject *context,
                       const std::function<void(const QStringList &)> &done) const;

    bridge::Launch m_wanted;
    QString m_toolsFolder;
    QString m_keeper;
    std::shared_ptr<LoginPath> m_loginPath;
    std::shared_ptr<NodeChooser> m_nodeChooser;
};

} // namespace app
