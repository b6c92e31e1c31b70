#include "bridge/process/keeper_process.h"

#include "bridge/base/this_os.h"
#include "bridge/process/input_pipe.h"
#include "bridge/process/keeper/control_protocol.h"
#include "bridge/process/off_thread.h"
#include "bridge/process/os.h"
#include "bridge/process/process_tree.h"

#include <QDir>
#include <QLocalSocket>
#include <QProcess>
#include <QScopeGuard>
#include <QTimer>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

ChildProcess *makeChildProcess(const QString &keeperPath, QObject *parent)
{
    return new KeeperProcess(keeperPath, parent);
}

KeeperProcess::KeeperProcess(QString keeperPath, QObject *parent)
    : ChildProcess(parent)
    , m_keeperPath(std::move(keeperPath))
    , m_keeper(new QProcess(this))
    , m_control(new QLocalSocket(m_keeper))
    , m_input(makeInputPipe(m_keeper))
{
    connect(m_control, &QLocalSocket::readyRead, this, &KeeperProcess::readReports);
    connect(m_keeper, &QProcess::readyReadStandardOutput, this,
            [this] { emit output(m_keeper->readAllStandardOutput()); });
    connect(m_keeper, &QProcess::readyReadStandardError, this,
            [this] { emit errorOutput(m_keeper->readAllStandardError()); });
    connect(m_keeper, &QProcess::finished, this, &KeeperProcess::finishIfKeeperIsGone,
            Qt::QueuedConnection);
    connect(m_control, &QLocalSocket::disconnected, this, &KeeperProcess::finishIfKeeperIsGone,
            Qt::QueuedConnection);
    connect(m_keeper, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            failToStart(u"%1 (running %2 in %3)"_s.arg(m_keeper->errorString(), m_keeperPath,
                                                       m_workingFolder));
    });
    // A program that has closed its stdin can take no more requests, so it is stopped.
    connect(m_input, &InputPipe::writeFailed, this, [this] { sendOrder(keeper::stopOrder); });
}

KeeperProcess::~KeeperProcess()
{
    if (m_keeper->state() == QProcess::NotRunning)
        return;
    // Destroying a running QProcess would kill the keeper and orphan the tree.
    m_keeper->disconnect(this);
    m_control->disconnect(this);
    stop();
    m_keeper->setParent(nullptr);
    connect(m_keeper, &QProcess::finished, m_keeper, &QObject::deleteLater);
}

void KeeperProcess::start(const Launch &launch, std::chrono::seconds grace)
{
    const Result<os::DescriptorPair> control = os::makeSocketPair();
    if (!control) {
        failToStart(control.error().english());
        return;
    }
    m_control->setSocketDescriptor(control->ours);
    const auto closeTheirs = qScopeGuard([&control] { os::closeDescriptor(control->theirs); });
    const Result<os::DescriptorPair> input = os::makePipe();
    if (!input) {
        failToStart(input.error().english());
        return;
    }
    m_input->open(input->ours);
    os::passDescriptors(*m_keeper, control->theirs, input->theirs);
    Environment environment = launch.environment;
    if (launch.keptTemporaryFiles)
        environment.insert(QString::fromLatin1(keeper::privateTemporaryVariable),
                           *launch.keptTemporaryFiles);
    m_program = launch.program;
    m_isSandboxed = launch.sandbox.mode != SandboxMode::Off;
    // The variable is always set or removed, so that none of the user's can pass for it.
    const QString sandboxVariable = QString::fromLatin1(keeper::sandboxVariable);
    environment.remove(sandboxVariable);
    if (m_isSandboxed)
        environment.insert(sandboxVariable, QString::number(launch.sandbox.command.size()));
    m_workingFolder = launch.workingDirectory;
    if (isWindows)
        m_keeper->setWorkingDirectory(m_workingFolder);
    else
        environment.insert(QString::fromLatin1(keeper::workingFolderVariable), m_workingFolder);
    m_keeper->setProcessEnvironment(toProcessEnvironment(environment));
    QStringList words{QString::number(control->theirs), QString::number(grace.count())};
    words << launch.sandbox.command;
    if (!launch.interpreter.isEmpty())
        words << QDir::toNativeSeparators(launch.interpreter);
    m_keeper->start(m_keeperPath,
                    words << QDir::toNativeSeparators(launch.program) << launch.arguments);
    os::closeDescriptor(input->theirs);
}

void KeeperProcess::writeLine(const QByteArray &line)
{
    m_input->writeLine(line);
}

qint64 KeeperProcess::treeRootPid() const
{
    return m_keeper->processId();
}

bool KeeperProcess::canBeAskedToReload() const
{
    // The tree also holds the keeper, and in a sandbox two processes of bubblewrap's.
    return !isWindows && sampleProcessTree(treeRootPid()).size() == (m_isSandboxed ? 4 : 2);
}

void KeeperProcess::measureCpu(QObject *context, std::function<void(const CpuReading &)> report)
{
    const auto measure = [root = treeRootPid()] {
        CpuReading reading{Clock::now()};
        if (root == 0)
            return reading;
        for (const ProcessSample &process : sampleProcessTree(root))
            reading.used += process.cpuTime + process.reapedCpuTime;
        return reading;
    };
    offThread(context, measure, std::move(report));
}

qint64 KeeperProcess::unreadInput() const
{
    return m_input->unwritten();
}

void KeeperProcess::closeInput()
{
    m_input->close();
}

void KeeperProcess::stop()
{
    closeInput();
    sendOrder(keeper::stopOrder);
}

void KeeperProcess::kill()
{
    sendOrder(keeper::killOrder);
}

void KeeperProcess::askToReload()
{
    sendOrder(keeper::hangUpOrder);
}

void KeeperProcess::sendOrder(char letter)
{
    if (m_control->state() == QLocalSocket::ConnectedState && !m_status)
        m_control->write(&letter, 1);
    // A keeper that someone has suspended would never read the order.
    os::resumeChild(treeRootPid());
}

void KeeperProcess::readReports()
{
    while (m_control->canReadLine()) {
        const QByteArray report = m_control->readLine().trimmed();
        const int number = report.mid(1).toInt();
        if (report.startsWith(keeper::folderReport)) {
            m_temporaryFolder = QFile::decodeName(report.mid(1));
            continue;
        }
        if (report.startsWith(keeper::pidReport)) {
            m_pid = number;
            emit started();
            continue;
        }
        if (report.startsWith(keeper::exitReport))
            m_status = {ExitStatus::Kind::Exited, number};
        else if (report.startsWith(keeper::signalReport))
            m_status = {ExitStatus::Kind::Signalled, number};
        else if (report.startsWith(keeper::workingFolderReport))
            m_status = {.cause = u"its working folder %1: %2"_s.arg(m_workingFolder,
                                                                    qt_error_string(number))};
        else if (report.startsWith(keeper::sandboxReport))
            m_status = {.cause = u"its sandbox couldn't be set up"_s
                                 + (number == 0 ? QString() : u": "_s + qt_error_string(number))};
        else
            m_status = {.cause = u"%1: %2"_s.arg(m_program, qt_error_string(number))};
        if (isWindows) // There the keeper waits to learn that its last report has arrived.
            m_control->disconnectFromServer();
        // The keeper normally exits at once, and `done` is emitted then. If an engine is slow to
        // die, `done` is emitted after this delay instead, which is long enough to read the pipes.
        QTimer::singleShot(200ms, this, &KeeperProcess::reportDone);
    }
}

void KeeperProcess::failToStart(const QString &cause)
{
    m_status = {.cause = cause};
    QMetaObject::invokeMethod(this, &KeeperProcess::finish, Qt::QueuedConnection);
}

void KeeperProcess::reportDone()
{
    if (!std::exchange(m_hasReportedDone, true))
        emit done(m_status.value_or(ExitStatus{.cause = u"its keeper was killed"_s}));
}

/// The keeper's exit may be noticed before its last report, so this waits for its socket to close.
void KeeperProcess::finishIfKeeperIsGone()
{
    if (m_keeper->state() == QProcess::NotRunning
        && m_control->state() == QLocalSocket::UnconnectedState)
        finish();
}

void KeeperProcess::finish()
{
    if (std::exchange(m_isGone, true))
        return;
    reportDone();
    emit gone();
}

} // namespace bridge
