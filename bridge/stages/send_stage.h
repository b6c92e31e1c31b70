#pragma once

#include "bridge/call/stage.h"

namespace bridge {

/// The last stage, which gives each message to its REA.
class SendStage : public Stage
{
public:
    SendStage()
        : Stage(Call::State::Queued)
    {
    }

private:
    bool concerns(const Call & /*call*/) const override { return true; }
    Step take(Call &call) override;
};

} // namespace bridge
