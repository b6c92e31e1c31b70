#include "bridge/stages/send_stage.h"

#include "bridge/instance/instance.h"

namespace bridge {

Stage::Step SendStage::take(Call &call)
{
    if (call.request.isRequest()) {
        call.instance->calls().run(call.shared_from_this());
        return Step::Pass;
    }
    const CallPtr cancelled = call.toCancel ? call.toCancel->atRea() : nullptr;
    if (cancelled && cancelled->state == Call::State::Running && cancelled->instance)
        cancelled->instance->calls().cancelForClient(*cancelled, call.request);
    else if (call.instance)
        call.instance->calls().send(call.request, call.clientId);
    call.finish({});
    return Step::Pass;
}

} // namespace bridge
