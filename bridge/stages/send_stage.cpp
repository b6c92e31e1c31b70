#include "bridge/stages/send_stage.h"

#include "bridge/instance/instance.h"

namespace bridge {

Stage::Step SendStage::take(Call &call)
{
    ReaCalls &rea = call.instance->calls();
    if (call.request.isRequest()) {
        // REA may have another target by now than when the call's row was written.
        if (call.waitsAt && call.recorder)
            call.recorder->noteRelayed(call.row);
        rea.run(call.shared_from_this());
        return Step::Pass;
    }
    const CallPtr cancelled = call.toCancel ? call.toCancel->atRea() : nullptr;
    if (cancelled && cancelled->state == Call::State::Running && cancelled->instance)
        cancelled->instance->calls().cancelForClient(*cancelled, call.request);
    else
        rea.send(call.request, call.clientId);
    call.finish({});
    return Step::Pass;
}

} // namespace bridge
