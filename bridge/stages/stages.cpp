#include "bridge/stages/stages.h"

#include "bridge/stages/case_stages.h"
#include "bridge/stages/route_stage.h"
#include "bridge/stages/send_stage.h"

namespace bridge {

Stages Stages::addTo(Pipeline &pipeline, Seat &seat, ListingCache *cache)
{
    Stages stages;
    const bool isInCase = seat.workspace().isCase();
    if (cache)
        stages.lists = &pipeline.append<ListStage>(seat, *cache);
    // The guard and the journal need what REA says about a tool, so the REA is chosen before them.
    pipeline.append<RouteStage>(seat);
    if (isInCase) {
        // The journal also has the calls that the later stages refuse.
        pipeline.append<JournalStage>(seat);
        // The user isn't asked to approve a call that will only be told of a loss.
        pipeline.append<RestoreStage>();
    }
    stages.guard = &pipeline.append<GuardStage>(seat);
    if (isInCase) {
        // REA is given Evidence only for a call that will be run.
        pipeline.append<EvidenceStage>(seat);
        pipeline.append<RetryStage>();
    }
    pipeline.append<SendStage>();
    return stages;
}

} // namespace bridge
