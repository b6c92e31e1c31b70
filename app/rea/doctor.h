#pragma once

#include "app/core/finding.h"
#include "app/rea/rea_cli.h"

namespace app::rea {

/// What `rea doctor` says, in the terms of the bridge's own checks.
struct Diagnosis
{
    DECLARE_TR_TEXT(app::rea::Diagnosis)

public:
    using Done = std::function<void(const Diagnosis &)>;

    /// As `doctor --json` prints it under "rea". It has `problem` if REA gave no report.
    QJsonObject report;

    /// `bridged` holds the files of the clients that have the bridge's entry.
    static void obtain(const Cli &cli, const QStringList &bridged, QObject *context,
                       const Done &done);
    static Diagnosis of(const bridge::Result<QJsonObject> &output, const QStringList &bridged);

    bool isHealthy() const { return report[u"healthy"].toBool(); }
    /// The verdict, the engines, the checks that failed, and the clients' registrations.
    QList<Finding> findings() const;
    /// An engine's part of the report. Empty if REA told nothing of it.
    QJsonObject engine(const QString &id) const;
};

} // namespace app::rea
