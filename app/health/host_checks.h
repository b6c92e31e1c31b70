#pragma once

#include "app/health/host_status.h"
#include "app/rea/launch/toolchain.h"
#include "bridge/model/session_info.h"

namespace app {

/// Works out what is right and wrong with a host, from what is known of it at one moment.
struct HostChecks
{
    DECLARE_TR_TEXT(app::HostChecks)

public:
    HostStatus host;
    /// Empty while the search for REA and Node.js is still running, or if it can't be run.
    std::optional<Toolchain> tools;
    QList<bridge::SessionInfo> sessions;

    QList<Finding> findings() const;
    qsizetype slotsTaken() const;
    Finding tokenFinding() const;
    /// Whether the worst finding is that the token is temporary, or that REA is missing.
    bool isWorstAboutTokenOrRea() const;

private:
    Finding listenerFinding() const;
    Finding capacityFinding() const;
    Finding journalFinding() const;
    Finding journalSizeFinding() const;
    QList<Finding> unsavedEvidenceFindings() const;
};

} // namespace app
