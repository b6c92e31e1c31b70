#pragma once

#include "bridge/call/pipeline.h"
#include "bridge/stages/guard_stage.h"
#include "bridge/stages/list_stage.h"

namespace bridge {

/// The stages that a session has to tell of what its client and the user do.
struct Stages
{
    ListStage *lists = nullptr; ///< It is null unless the session is lazy.
    GuardStage *guard = nullptr;

    /// Gives a session's pipeline all its stages. `cache` is null unless the session is lazy.
    static Stages addTo(Pipeline &pipeline, Seat &seat, ListingCache *cache);
};

} // namespace bridge
