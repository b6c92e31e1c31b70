#pragma once

#include "app/install/installer.h"

namespace app {

/// Runs some installers one after the other, and stops at the first that fails or is cancelled.
/// What was installed before that stays.
class InstallRun : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::InstallRun)

public:
    /// Takes ownership of the installers. There must be at least one.
    explicit InstallRun(const QList<Installer *> &installers, QObject *parent = nullptr);

    bridge::Result<> check() const;
    /// Starts the first installer. `finished` is emitted once, and never from within this call.
    void start();
    void cancel();

    const QList<Installer *> &installers() const { return m_installers; }
    /// Returns the installers that have ended, and so have an outcome.
    QList<Installer *> ended() const { return m_installers.first(m_next); }
    bool hasSucceeded() const;
    /// Returns the warnings of all the installers so far.
    QList<bridge::Text> warnings() const;
    /// Returns a sentence for each installer that has ended.
    QList<bridge::Text> summary() const;

signals:
    /// Emitted as a step advances. `total` is 0 for a step of unknown length.
    void progressed(const bridge::Text &step, qint64 done, qint64 total);
    void finished();

private:
    QList<Installer *> m_installers;
    qsizetype m_next = 0;
    bool m_isCancelled = false;
};

} // namespace app
