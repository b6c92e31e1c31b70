#pragma once

#include "bridge/base/clock.h"
#include "bridge/process/exit_status.h"
#include "bridge/process/launch.h"

#include <QObject>

namespace bridge {

/// How much CPU time a program and its descendants had used at one moment.
struct CpuReading
{
    Clock::time_point at;
    std::chrono::milliseconds used{};
};

/// A program that we run and talk to over its stdin, stdout and stderr. Nothing that the program
/// starts outlives it. Deleting this object while the program runs stops the program gracefully.
///
/// No signal is emitted from within a call to one of these functions.
class ChildProcess : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Starts the program. `done` and then `gone` are emitted, once each, even if it can't be
    /// started. `grace` is the time that `stop` gives the program to exit by itself.
    virtual void start(const Launch &launch, std::chrono::seconds grace) = 0;

    /// Writes the line and a line feed to stdin, and never blocks.
    virtual void writeLine(const QByteArray &line) = 0;
    /// How many bytes are waiting because the program isn't reading them.
    virtual qint64 unreadInput() const = 0;
    /// Closes stdin once all that is waiting has been written.
    virtual void closeInput() = 0;

    /// Closes stdin, and ends the program by force if it still runs after the grace period.
    virtual void stop() = 0;
    /// Ends the program by force at once.
    virtual void kill() = 0;
    /// Asks the program, and none of its descendants, to read its files again. A program that
    /// doesn't expect this request may die of it. One that is being stopped isn't asked.
    virtual void askToReload() = 0;

    /// The program's process id, or 0 until it has started.
    virtual qint64 pid() const = 0;
    /// The id of the root of the process tree that holds the program and all its descendants, or 0
    /// if there is none just now.
    virtual qint64 treeRootPid() const = 0;
    /// The temporary folder of a program in a sandbox. It is empty until the program has started.
    virtual QString temporaryFolder() const = 0;
    /// Whether `askToReload` would reach the program. That needs an OS with such a request, and a
    /// running program that has no descendants.
    virtual bool canBeAskedToReload() const = 0;
    /// Measures the whole process tree without blocking. `report` is called later, unless `context`
    /// is destroyed first.
    virtual void measureCpu(QObject *context, std::function<void(const CpuReading &)> report) = 0;

signals:
    void started();
    void output(const QByteArray &bytes);
    void errorOutput(const QByteArray &bytes);
    /// Emitted once, whether the program exited, was killed or never started. It comes after the
    /// last of the program's output.
    void done(const bridge::ExitStatus &status);
    /// Emitted after `done`, when the program's descendants are dead too.
    void gone();
};

/// Makes this operating system's kind of ChildProcess. `keeperPath` is our helper program that
/// supervises the child.
ChildProcess *makeChildProcess(const QString &keeperPath, QObject *parent = nullptr);

} // namespace bridge
