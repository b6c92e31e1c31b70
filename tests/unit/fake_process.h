#pragma once

#include "bridge/process/child_process.h"
#include "unit/fake_scheduler.h"

/// A ChildProcess that runs nothing. It records what it is told, and the test plays the program.
struct FakeProcess : bridge::ChildProcess
{
    explicit FakeProcess(FakeScheduler &time)
        : scheduler(time)
    {
    }

    void say(const QByteArray &line) { emit output(line + '\n'); }
    void exit(int code) { emit done({bridge::ExitStatus::Kind::Exited, code}); }
    /// Exits, and leaves no descendant behind.
    void vanish()
    {
        exit(0);
        emit gone();
    }

    void start(const bridge::Launch &how, std::chrono::seconds toExit) override
    {
        launch = how;
        grace = toExit;
    }
    void writeLine(const QByteArray &line) override { input.append(line); }
    qint64 unreadInput() const override { return unread; }
    void closeInput() override { isInputClosed = true; }
    void stop() override { isStopped = true; }
    void kill() override { isKilled = true; }
    void askToReload() override { ++reloads; }
    qint64 pid() const override { return launch ? 42 : 0; }
    qint64 treeRootPid() const override { return launch ? 41 : 0; }
    QString temporaryFolder() const override { return {}; }
    bool canBeAskedToReload() const override { return !hasChildren; }

    void measureCpu(QObject *context,
                    std::function<void(const bridge::CpuReading &)> report) override
    {
        cpuUsed += std::chrono::seconds(isComputing ? 1 : 0);
        const bridge::CpuReading reading{scheduler.now(), cpuUsed};
        scheduler.callAfter({}, context, [report, reading] { report(reading); });
    }

    FakeScheduler &scheduler;

    // What it was told.
    std::optional<bridge::Launch> launch;
    std::chrono::seconds grace{};
    QByteArrayList input;
    bool isInputClosed = false;
    bool isStopped = false;
    bool isKilled = false;
    int reloads = 0;

    // What it reports.
    qint64 unread = 0;
    bool hasChildren = false;
    bool isComputing = false;
    std::chrono::milliseconds cpuUsed{};
};
