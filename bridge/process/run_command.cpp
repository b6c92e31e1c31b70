#include "bridge/process/run_command.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/process/child_process.h"

#include <QTimer>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

void runCommand(const QString &keeperPath, const Launch &launch, std::chrono::milliseconds timeout,
                QObject *context, std::function<void(const Result<CommandOutput> &)> done)
{
    auto *child = makeChildProcess(keeperPath, context);
    const auto printed = std::make_shared<CommandOutput>();
    QObject::connect(child, &ChildProcess::output, child, [=](const QByteArray &bytes) {
        if (printed->out.append(bytes).size() > 16 * limits::MiB)
            child->kill();
    });
    QObject::connect(child, &ChildProcess::errorOutput, child, [=](const QByteArray &bytes) {
        printed->errors = (printed->errors + bytes).right(16 * limits::KiB);
    });
    QObject::connect(
        child, &ChildProcess::done, context,
        [printed, program = launch.program, done = std::move(done)](const ExitStatus &status) {
            printed->code = status.number;
            if (status.kind == ExitStatus::Kind::Exited)
                done(*printed);
            else if (status.kind == ExitStatus::Kind::Failed && !printed->errors.isEmpty())
                done(failure(ErrorCode::ProgramFailed,
                             QString::fromUtf8(printed->errors).trimmed()));
            else
                done(failure(ErrorCode::ProgramFailed, program + u' ' + status.describe()));
        });
    QObject::connect(child, &ChildProcess::gone, child, &QObject::deleteLater);
    QTimer::singleShot(timeout, child, &ChildProcess::kill);
    child->start(launch, 0s);
    child->closeInput();
}

} // namespace bridge
