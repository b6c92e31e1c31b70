#pragma once

#include "app/core/task.h"
#include "app/rea/launch/node_chooser.h"
#include "app/rea/sandbox/sandbox.h"
#include "app/settings/case_settings.h"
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
    QString version;        ///< The version in REA's package, if it has a package.
    QString node;           ///< The Node.js that runs REA. Empty if REA isn't a Node.js script.
    VersionRange nodeRange; ///< The Node.js versions that REA's package accepts.
    bool nodeFits = true;   ///< False if no Node.js in that range was found.
    /// The variable that causes `launch.obstacle`. Empty if there is no obstacle, or if the working
    /// folder causes it.
    QString badVariable;
};

/// Finds REA. It searches again at each call, so a REA that is installed later is found. Any thread
/// may use a locator, and its copies share the PATH that the login shell reported.
class ReaLocator
{
    DECLARE_TR_TEXT(app::ReaLocator)

public:
    using Done = std::function<void(const bridge::Result<FoundRea> &)>;

    ReaLocator(const Settings &settings, const Paths &paths, bridge::Environment environment);

    /// Searches on another thread, because a folder on PATH may be slow. Calls `done` on this
    /// thread, unless `context` is destroyed first.
    void locate(QObject *context, const Done &done) const;
    Task<FoundRea> locate(QObject *context) const
    {
        return futureOf<bridge::Result<FoundRea>>([&](const auto &done) { locate(context, done); });
    }
    /// Locates REA, and gives it the folder, the variables and the case of one session.
    void plan(const bridge::LaunchRequest &request, QObject *context,
              const std::function<void(const bridge::Result<bridge::Launch> &)> &done) const;
    /// Locates REA for one of its commands. With a `caseName`, it gets that case's folder and
    /// variables, but no sandbox, because a command of REA's opens no sample.
    Task<bridge::Launch> commandIn(const QString &caseName, QObject *context) const;
    /// Searches all the likely folders for a Node.js in this range. If there is none, it gives the
    /// newest that it found.
    void findNode(const VersionRange &range, QObject *context,
                  const std::function<void(const FoundNode &)> &done) const;
    /// Tries each kind of sandbox that the settings ask for. It gives nothing if they ask for none.
    QFuture<std::optional<bridge::Result<>>> trySandboxes(QObject *context) const;

    NodeChooser &nodeChooser() const { return *m_nodeChooser; }
    const QString &keeper() const { return m_keeper; }
    /// Returns REA's environment, except that the folder of its Node.js isn't yet added to PATH.
    const bridge::Environment &environment() const { return m_wanted.environment; }

private:
    struct LoginPath;

    /// Adds what one session needs to the launch. It blocks.
    bridge::Result<bridge::Launch> launchFor(FoundRea rea, bridge::LaunchRequest request) const;

    /// Puts that launch into the session's sandbox, if it is to have one.
    bridge::Result<> confine(FoundRea &rea, const bridge::LaunchRequest &request) const;
    /// Searches without starting the login shell. Returns nothing if that shell must be asked for
    /// its PATH first.
    std::optional<bridge::Result<FoundRea>> searchWithoutShell() const;
    /// Searches for REA and its Node.js. With no `loginPath`, it leaves out the login shell's PATH
    /// and the version managers' folders.
    bridge::Result<FoundRea> search(const std::optional<QStringList> &loginPath) const;
    bridge::Result<QString> findProgram(const QStringList &folders) const;
    /// Returns the folders in which to look for Node.js. With no `loginPath`, it leaves out the
    /// version managers' folders too.
    QStringList nodeFolders(const std::optional<QStringList> &loginPath) const;
    /// Finds the PATH that a new login would have. On Windows no shell is needed for that.
    void askLoginShell(QObject *context,
                       const std::function<void(const QStringList &)> &done) const;

    bridge::Launch m_wanted;
    QMap<QString, CaseSettings> m_cases;
    QStringList
        m_chosenVariables; ///< The names of the variables that the user has set for every REA.
    GuardSettings m_guard;
    rea::Sandbox m_sandbox;
    QString m_casesFolder;
    QString m_toolsFolder;
    QString m_keeper;
    std::shared_ptr<LoginPath> m_loginPath;
    std::shared_ptr<NodeChooser> m_nodeChooser;
};

} // namespace app
