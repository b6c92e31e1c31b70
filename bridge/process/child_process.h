#pragma once

#include "bridge/process/exit_status.h"
#include "bridge/process/launch.h"

#include <QObject>

#include <chrono>
#include <optional>

class QLocalSocket;
class QProcess;

namespace bridge {

class InputPipe;

/// A program run under the keeper, which sees to it that no descendant outlives it.
/// Deleting this while the program runs stops it gracefully.
class ChildProcess : public QObject
{
    Q_OBJECT

public:
    explicit ChildProcess(QString keeperPath, QObject *parent = nullptr);
    ~ChildProcess() override;

    /// `exited` and then `gone` follow, once each, even if it can't start.
    void start(const Launch &launch, std::chrono::seconds grace);

    void writeLine(const QByteArray &line);
    qint64 unreadInput() const;
    void closeInput();

    /// Closes stdin, and after the grace period sends SIGTERM and then SIGKILL.
    void stop();
    void kill();
    /// SIGHUP to the program alone, unless it is being stopped.
    void hangUp();

    /// Of the program itself; 0 until it runs.
    qint64 pid() const { return m_pid; }
    /// Every descendant stays below it. 0 unless it runs.
    qint64 keeperPid() const;

signals:
    void started();
    void output(const QByteArray &bytes);
    void errorOutput(const QByteArray &bytes);
    /// Comes after the last of its output.
    void exited(const bridge::ExitStatus &status);
    /// Its descendants are dead too.
    void gone();

private:
    void order(char letter);
    void readReports();
    void failToStart(const QString &cause);
    void announceExit();
    void finish();

    QString m_keeperPath;
    QProcess *m_keeper;
    QLocalSocket *m_control;
    InputPipe *m_input;
    qint64 m_pid = 0;
    std::optional<ExitStatus> m_status;
    bool m_exitAnnounced = false;
};

} // namespace bridge
