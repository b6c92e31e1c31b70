#include "bridge/session/session_info.h"

using namespace Qt::StringLiterals;

namespace bridge {

QLatin1StringView nameOf(SessionState state)
{
    static constexpr std::array names{"starting"_L1, "idle"_L1, "busy"_L1, "stopping"_L1};
    return names.at(static_cast<size_t>(state));
}

QLatin1StringView nameOf(EndReason reason)
{
    static constexpr std::array names{
        "closed_by_client"_L1,   "idle_timeout"_L1, "reclaimed"_L1,    "ended_by_user"_L1,
        "shutdown"_L1,           "rea_exited"_L1,   "output_limit"_L1, "start_failed"_L1,
        "initialize_refused"_L1, "client_gone"_L1};
    return names.at(static_cast<size_t>(reason));
}

} // namespace bridge
