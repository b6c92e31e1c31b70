#pragma once

#include "bridge/process/child_process.h"

#include <optional>

class QLocalSocket;
class QProcess;

namespace bridge {

class InputPipe;

/// The ChildProcess that runs the program under the keeper, and sends the keeper its orders over a
/// private socket. The keeper stops the program with SIGTERM and then SIGKILL, and asks it to
/// reload with SIGHUP. On Windows it ends the program's job, and can't ask for a reload.
class KeeperProcess final : public ChildProcess
{
public:
    KeeperProcess(QString keeperPath, QObject *parent);
    ~KeeperProcess() override;

    void start(const Launch &launch, std::chrono::seconds grace) override;

    void writeLine(const QByteArray &line) override;
    qint64 unreadInput() const override;
    void closeInput() override;

    void stop() override;
    void kill() override;
    void askToReload() override;

    qint64 pid() const override { return m_pid; }
    qint64 treeRootPid() const override;
    QString temporaryFolder() const override { return m_temporaryFolder; }
    bool canBeAskedToReload() const override;
    void measureCpu(QObject *context, std::function<void(const CpuReading &)> report) override;

private:
    void sendOrder(char letter);
    void readReports();
    void failToStart(const QString &cause);
    void reportDone();
    void finishIfKeeperIsGone();
    void finish();

    QString m_keeperPath;
    QProcess *m_keeper;
    QLocalSocket *m_control;
    InputPipe *m_input;
    qint64 m_pid = 0;
    QString m_program;
    QString m_workingFolder;
    bool m_isSandboxed = false;
    QString m_temporaryFolder;
    std::optional<ExitStatus> m_status;
    bool m_hasReportedDone = false;
    bool m_isGone = false;
};

} // namespace bridge
