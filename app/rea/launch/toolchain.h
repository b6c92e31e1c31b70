#pragma once

#include "app/core/finding.h"
#include "app/rea/launch/rea_locator.h"
#include "bridge/model/session_info.h"

namespace app {

/// The result of a search for REA and Node.js.
struct Toolchain
{
    DECLARE_TR_TEXT(app::Toolchain)

public:
    using Done = std::function<void(const Toolchain &)>;

    bridge::Result<FoundRea> rea;
    FoundNode node;
    VersionRange nodeRange;
    /// How a trial of the sandbox went. It is empty unless the settings ask for a sandbox.
    std::optional<bridge::Result<>> sandbox;

    /// Searches for both. If there is no REA, it looks for a Node.js that the latest REA would
    /// accept.
    static void probe(const ReaLocator &locator, QObject *context, const Done &done);
    static QFuture<Toolchain> probe(const ReaLocator &locator, QObject *context)
    {
        return futureOf<Toolchain>([&](const auto &done) { probe(locator, context, done); });
    }

    static bridge::Text nodeRemedy(const VersionRange &range);

    bool lacksNode() const { return !node.fits && (!rea || !rea->node.isEmpty()); }
    Finding reaFinding() const;
    Finding nodeFinding() const;
    /// Returns the reason why no session can start even though REA was found, if there is one.
    std::optional<Finding> startFinding(const bridge::StartRecord &starts = {}) const;
};

} // namespace app
