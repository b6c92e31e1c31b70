#pragma once

#include "app/core/finding.h"
#include "app/rea/rea_locator.h"
#include "bridge/session/session_info.h"

namespace app {

/// REA and Node.js, as they were found.
struct Toolchain
{
    DECLARE_TR_TEXT(app::Toolchain)

public:
    using Done = std::function<void(const Toolchain &)>;

    bridge::Result<FoundRea> rea;
    FoundNode node;
    VersionRange nodeRange;

    /// Without a REA, the Node.js is the one that the latest REA would get.
    static void probe(const ReaLocator &locator, QObject *context, const Done &done);
    static QFuture<Toolchain> probe(const ReaLocator &locator, QObject *context)
    {
        return futureOf<Toolchain>([&](const auto &done) { probe(locator, context, done); });
    }

    static bridge::Text nodeRemedy(const VersionRange &range);

    bool lacksNode() const { return !node.fits && (!rea || !rea->node.isEmpty()); }
    Finding reaFinding() const;
    Finding nodeFinding() const;
    /// Why no session can start though REA was found, if that is so.
    std::optional<Finding> startFinding(const bridge::StartRecord &starts = {}) const;
};

} // namespace app
