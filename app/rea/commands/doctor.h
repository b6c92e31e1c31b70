#pragma once

#include "app/rea/commands/diagnosis.h"
#include "app/rea/commands/rea_cli.h"

namespace app::rea {

/// Runs `rea doctor` and reads its report. `bridgedFiles` lists the clients' files that have the
/// bridge's entry. If REA gives no report, the diagnosis holds only the `problem`.
QFuture<Diagnosis> runDoctor(const Cli &cli, const QStringList &bridgedFiles, QObject *context);

} // namespace app::rea
