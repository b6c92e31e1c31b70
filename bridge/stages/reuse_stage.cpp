#include "bridge/stages/reuse_stage.h"

#include "bridge/call/pipeline.h"
#include "bridge/instance/instance.h"
#include "bridge/protocol/stand_in.h"
#include "bridge/workspace/route.h"
#include "bridge/workspace/workspace.h"

namespace bridge {

bool ReuseStage::concerns(const Call &call) const
{
    // A call that is being repeated has been looked up already.
    return call.isClientsToolCall() && call.route && !call.route->lacksStoredResult && !call.retry;
}

Stage::Step ReuseStage::take(Call &call)
{
    CaseWork &work = *call.instance->work();
    Route &route = *call.route;
    if (call.place != m_place || m_work != &work) {
        route.lacksStoredResult = route.purpose != Purpose::Query || !route.handles.isEmpty()
                                  || !work.reuse().mayReuse(call.request)
                                  || !m_seat.workspace().settings().reusesResults
                                  || isBehindChange(call, work);
        if (route.lacksStoredResult)
            return Step::Pass;
        lookUp(call, work);
    }
    if (!m_found)
        return Step::Wait;

    const ReuseKeeper::Found found = *std::exchange(m_found, {});
    m_place = 0;
    call.reuseKey = found.key;
    route.lacksStoredResult = found.result.isEmpty();
    if (route.lacksStoredResult)
        return Step::Pass;
    if (call.recorder) {
        call.recorder->amend(call.row, work.target().target(),
                             work.tools().traitsOf(call.request.name));
        call.recorder->noteReusable(call.row, found.key, true);
    }
    call.finish(CallEnd::by(stand_in::plainReply(call.request.id, found.result)));
    return Step::Pass;
}

bool ReuseStage::isBehindChange(const Call &call, const CaseWork &work) const
{
    const QHash<RpcId, CallPtr> &open = pipeline().requests();
    return work.isChangingAnswers()
           || std::any_of(open.begin(), open.end(), [&](const CallPtr &other) {
                  return other->place < call.place && work.reuse().changesAnswers(other->request);
              });
}

void ReuseStage::lookUp(Call &call, CaseWork &work)
{
    m_place = call.place;
    m_work = &work;
    m_found.reset();
    const auto onFound = [this, self = QPointer(this), place = m_place,
                          asked = &work](const ReuseKeeper::Found &found) {
        if (!self || place != m_place || m_work != asked)
            return;
        // If something else holds the call at this moment, it is looked up again when it comes
        // back.
        m_found = found;
        wake();
        if (m_found) {
            m_found.reset();
            m_place = 0;
        }
    };
    work.reuse().find(call.request, call.route->sample, onFound);
}

} // namespace bridge
