#pragma once

#include "app/core/job.h"
#include "app/handover/case_source.h"

namespace app {

struct WrittenReport
{
    QString file;
    qint64 samples = 0;
    qint64 findings = 0;
    qint64 calls = 0;
};

/// Fails unless the name ends in .html or .md.
bridge::Result<> checkReportName(const QString &file);

/// Writes a report for someone who wasn't there, whole or not at all. It blocks, and holds one
/// result in memory at a time.
bridge::Result<WrittenReport> writeCaseReport(CaseSource &source, const QString &file,
                                              const Progress &progress);

} // namespace app
