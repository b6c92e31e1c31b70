#pragma once

#include "app/handover/package_export.h"
#include "app/handover/package_import.h"
#include "app/handover/report.h"
#include "app/host/backend.h"

namespace app {

class CaseArchive;

/// Gives a case to someone else, as a report or as a package, and takes a package in. The
/// operations that take a `Job` are whole or not at all.
class HandoverOperations
{
    DECLARE_TR_TEXT(app::HandoverOperations)

public:
    struct ImportOptions
    {
        QString file;
        QString folder; ///< It is an absolute path, and is made if it doesn't exist.
        QString name;   ///< If it is empty, the case keeps the name that it has in the package.
        bool withEdits = false;
    };
    struct Imported : PackageImport::Summary
    {
        QString name;
        QString folder;
        QString setAsideAs; ///< The name that a removed namesake's work has now, if there was any.
        Saved saved;
    };

    explicit HandoverOperations(Backend backend)
        : m_backend(std::move(backend))
    {
    }

    Task<WrittenReport> report(const QString &caseName, const QString &file, Job &job) const;
    Task<WrittenPackage> exportCase(const QString &caseName, const ExportOptions &options,
                                    Job &job) const;
    Task<Imported> importCase(const ImportOptions &options, Job &job) const;

    /// Lists the edits that came in a package, and that no REA is given until they are accepted.
    Task<QList<Edit>> offeredEdits(const QString &caseName, QObject *context) const;
    /// Gives their number.
    Task<qint64> acceptEdits(const QString &caseName, QObject *context) const;

private:
    /// Finishes once the case's files hold all its work so far.
    Task<CaseSource::Request> gather(const QString &caseName, QObject *context) const;
    Task<Imported> publish(const std::shared_ptr<PackageImport> &import, const Imported &read,
                           QObject *owner) const;
    bridge::Result<CaseArchive *> archiveOf(const QString &caseName) const;

    Backend m_backend;
};

} // namespace app
