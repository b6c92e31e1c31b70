#pragma once

#include "app/install/tool_folder.h"
#include "app/platform/paths.h"
#include "app/rea/launch/rea_locator.h"
#include "app/settings/settings_store.h"
#include "bridge/log/log.h"
#include <QPointer>

namespace bridge {
class ChildProcess;
}

namespace app {

/// One installation of one tool. Until its very last step it changes nothing but a new folder,
/// which a failure or a cancel removes again. It logs to stderr, as "rea-install".
class Installer : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::Installer)

public:
    struct Installed
    {
        QString version;
        QString path;
        QList<bridge::Text> warnings;
        bool isNew = true; ///< False if a working copy was already there, so nothing was changed.
    };

    /// Validates the request itself, without installing anything.
    virtual bridge::Result<> check() const = 0;
    /// Starts the installation. `finished` is emitted once, and never from within this call.
    void start();
    void cancel();

    /// Returns the tool's name on the command line, such as "jdk".
    const QString &tool() const { return m_tool; }
    const QString &title() const { return m_title; }
    /// Returns the warnings so far.
    const QList<bridge::Text> &warnings() const { return m_warnings; }
    /// Returns the outcome, which is set before `finished` is emitted.
    const bridge::Result<Installed> &outcome() const { return m_outcome; }

signals:
    /// Emitted as a step advances. `total` is 0 for a step of unknown length.
    void progressed(const bridge::Text &step, qint64 done, qint64 total);
    void finished();

protected:
    using LineHandler = std::function<void(const QByteArray &)>;

    Installer(const QString &tool, QString title, Paths paths, SettingsStore store,
              QObject *parent);

    /// Installs the tool into the folder `copy`. It must end by calling `activate`, `keep` or
    /// `fail`.
    virtual void install(const Settings &settings, const QString &copy) = 0;

    void announce(const bridge::Text &step);
    void advance(qint64 done, qint64 total);
    void warn(const bridge::Text &warning);
    /// Runs a program and logs its stderr. Calls `next` if it exits with 0, and otherwise fails the
    /// installation.
    void runStep(const bridge::Launch &launch, const LineHandler &onLine,
                 const std::function<void()> &next);

    void fail(const bridge::Text &why);
    /// Ends without a change, because the tool is there and works.
    void keep(const QString &version, const QString &path);

    /// Returns the context object to use for every callback. It is deleted when the installation
    /// ends or is cancelled, which drops the pending callbacks.
    QObject *work() const { return m_work; }
    const Paths &paths() const { return m_paths; }
    const SettingsStore &store() const { return m_store; }
    /// Makes the new copy the active one, which is the last step. `finishUp` then runs on another
    /// thread, and gives the path to report. If it fails, the earlier copy becomes active again.
    void activate(const QString &version, const std::function<bridge::Result<QString>()> &finishUp);

private:
    void finish(const bridge::Result<Installed> &outcome);
    void cleanUp();

    QString m_tool;
    QString m_title;
    Paths m_paths;
    SettingsStore m_store;
    bridge::Log m_log;
    std::shared_ptr<ToolFolder> m_folder;
    QPointer<QObject> m_work;
    QPointer<bridge::ChildProcess> m_child;
    bridge::Text m_step;
    QList<bridge::Text> m_warnings;
    bool m_isCommitted = false; ///< The last step has begun, so it is too late to cancel.
    bool m_isOver = false;
    bridge::Result<Installed> m_outcome = bridge::failure(bridge::ErrorCode::WrongState, {});
};

} // namespace app
