#pragma once

#include "app/rea/launch/variables.h"
#include "app/rea/observing/observer.h"

namespace app::rea {

/// What the user can change in `[env]` to allow a call that REA denied.
struct DenialRemedy
{
    DECLARE_TR_TEXT(app::rea::DenialRemedy)

public:
    /// The smallest change that would raise the ceiling that denied the call.
    VariableChanges changes;
    /// Why there is no change to propose, if there is none.
    bridge::Text whyNoChange;

    /// `current` is the environment that a new session would get.
    static DenialRemedy of(const Denial &denial, const bridge::SessionInfo &session,
                           const bridge::Environment &current);
};

} // namespace app::rea
