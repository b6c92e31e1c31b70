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
    /// It takes the installers over. There must be at least one.
    explicit InstallRun(const QList<Installer *> &installers, QObject *parent = nullptr);

    bridge::Result<> check() const;
    /// `finished` follows, once, and never from within this call.
    void start();
    void cancel();

    const QList<Installer *> &installers() const { return m_installers; }
    /// The installers that have ended, each with its outcome.
    QList<Installer *> ended() const { return m_installers.first(m_next); }
    bool hasSucceeded() const;
    /// The warnings so far.
    QList<bridge::Text> warnings() const;
    /// A sentence for each installer that has ended.
    QList<bridge::Text> summary() const;

signals:
    /// `total` is 0 for a step of unknown length.
    void progressed(const bridge::Text &step, qint64 done, qint64 total);
    void finished();

private:
    QList<Installer *> m_installers;
    qsizetype m_next = 0;
    bool m_isCancelled = false;
};

} // namespace app
