#pragma once

#include "app/health/host_checks.h"
#include "app/rea/commands/diagnosis.h"

namespace app {

/// The bridge's own checks and REA's, as a report that is fit to share: its secrets are redacted.
struct Checkup
{
    DECLARE_TR_TEXT(app::Checkup)

public:
    bool isHealthy = false;
    QString version;
    QString system;
    QList<Finding> own;
    rea::Diagnosis rea;

    /// Checks a running host. `locator` is missing if its settings have never been valid.
    static QFuture<Checkup> ofHost(const HostChecks &checks,
                                   const std::optional<ReaLocator> &locator, QObject *context);
    /// Checks what a host would find if it were started in this process's environment.
    static QFuture<Checkup> withoutHost(const bridge::Result<ReaLocator> &locator,
                                        QObject *context);
};

} // namespace app
