#pragma once

#include "app/core/job.h"
#include "app/handover/case_source.h"

namespace app {

struct ExportOptions
{
    QString file;
    bool withSamples = false;
    bool withCaptures = false;
};

struct WrittenPackage
{
    QString file;
    qint64 bytes = 0;
    package::Counts counts;
    qint64 samples = 0;         ///< The files that it holds.
    QStringList missingSamples; ///< Those that were asked for, but are folders, changed or gone.
    package::LeftOut leftOut;
    qint64 redacted = 0; ///< The notes and results in which something private has been hidden.
};

/// Fails unless the name ends in .zip.
bridge::Result<> checkPackageName(const QString &file);

/// Writes a package, whole or not at all. It blocks, and holds one result in memory at a time.
bridge::Result<WrittenPackage> writePackage(CaseSource &source, const ExportOptions &options,
                                            const Paths &paths, const Progress &progress);

} // namespace app
