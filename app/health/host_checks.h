#pragma once

#include "app/health/host_status.h"
#include "app/rea/toolchain.h"

namespace app {

/// Works out what is right and wrong with a host, from what is known of it at one moment.
struct HostChecks
{
    DECLARE_TR_TEXT(app::HostChecks)

public:
    HostStatus host;
    /// Empty while REA and Node.js are still being looked for, or can't be.
    std::optional<Toolchain> tools;
    qsizetype liveSessions = 0;

    QList<Finding> findings() const;
    Finding tokenFinding() const;
    /// Whether the gravest fault is that the token is temporary, or that REA is missing.
    bool isWorstAboutTokenOrRea() const;

private:
    Finding listenerFinding() const;
    Finding capacityFinding() const;
};

} // namespace app
