#include "bridge/stages/stages.h"

#include "bridge/instance/case_work.h"
#include "bridge/stages/agent_tool_stage.h"
#include "bridge/stages/case_stages.h"
#include "bridge/stages/desk_stage.h"
#include "bridge/stages/news_stage.h"
#include "bridge/stages/reuse_stage.h"
#include "bridge/stages/route_stage.h"
#include "bridge/stages/sample_stage.h"
#include "bridge/stages/send_stage.h"

namespace bridge {

Stages Stages::addTo(Pipeline &pipeline, Seat &seat, ListingCache *cache)
{
    Stages stages;
    const bool isInCase = seat.workspace().isCase();
    if (cache)
        stages.lists = &pipeline.append<ListStage>(seat, *cache);
    pipeline.append<RouteStage>(seat);
    if (isInCase) {
        pipeline.append<NewsStage>(seat);
        pipeline.append<SampleStage>(seat);
        // The journal also has the calls that the later stages refuse.
        pipeline.append<JournalStage>(seat);
        // The guard needs what REA says about a tool. And the user isn't asked to approve a call
        // that will only be told of a loss.
        pipeline.append<DeskStage>(seat);
        pipeline.append<ReadOnlyStage>();
    }
    stages.guard = &pipeline.append<GuardStage>(seat);
    if (isInCase) {
        pipeline.append<AdmissionStage>();
        pipeline.append<AgentToolStage>(seat);
        pipeline.append<StandInStage>(seat);
        pipeline.append<ClearingStage>(seat);
        // Giving REA the edits would start its engine, which a reused answer is meant to spare.
        pipeline.append<ReuseStage>(seat);
        // REA is given edits and Evidence only for a call that will be run.
        pipeline.append<PreparingStage>(seat, std::mem_fn(&CaseWork::edits));
        pipeline.append<PreparingStage>(seat, std::mem_fn(&CaseWork::evidence));
        pipeline.append<RetryStage>(seat);
    }
    pipeline.append<SendStage>();
    return stages;
}

} // namespace bridge
