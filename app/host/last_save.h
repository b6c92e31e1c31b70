#pragma once

#include "bridge/model/session_info.h"

namespace bridge {
class BridgeService;
} // namespace bridge

namespace app {

/// Ends a session whose analysis would go with it, after an attempt to save its Evidence.
struct LastSave
{
    DECLARE_TR_TEXT(app::LastSave)

public:
    bridge::BridgeService &service;
    QString evidenceFolder; ///< The Evidence of a session in no case is saved here.

    /// The session's last words are `why`, and then what became of its Evidence.
    void endSession(const bridge::SessionInfo &session, bridge::EndReason reason,
                    const bridge::Text &why, QObject *context) const;
};

} // namespace app
