#include "bridge/protocol/end_reason.h"

#include "bridge/base/fixed_limits.h"

#include <array>

using namespace Qt::StringLiterals;

namespace bridge {

QLatin1StringView nameOf(EndReason reason)
{
    static constexpr std::array names{
        "closed_by_client"_L1,   "idle_timeout"_L1, "reclaimed"_L1,    "ended_by_user"_L1,
        "shutdown"_L1,           "rea_exited"_L1,   "output_limit"_L1, "start_failed"_L1,
        "initialize_refused"_L1, "client_gone"_L1,  "restarted"_L1,    "yielded"_L1,
        "spare_discarded"_L1};
    return names.at(static_cast<size_t>(reason));
}

QString explain(EndReason reason)
{
    switch (reason) {
    case EndReason::ClosedByClient:
        return u"closed by the client"_s;
    case EndReason::IdleTimeout:
        return u"idle timeout"_s;
    case EndReason::Reclaimed:
        return u"abandoned, and its slot was needed"_s;
    case EndReason::EndedByUser:
        return u"ended by the user"_s;
    case EndReason::Shutdown:
        return u"shutdown of the bridge"_s;
    case EndReason::OutputLimit:
        return u"over %1 MiB of undelivered output"_s.arg(limits::undeliveredOutputBytes
                                                          / limits::MiB);
    case EndReason::InitializeRefused:
        return u"REA refused initialize"_s;
    case EndReason::ClientGone:
        return u"the client left before initialize was answered"_s;
    case EndReason::Restarted:
        return u"restarted by the user"_s;
    case EndReason::Yielded:
        return u"unused, and its slot was needed"_s;
    case EndReason::SpareDiscarded:
        return u"the warm spare is no longer wanted"_s;
    case EndReason::ReaExited:
    case EndReason::StartFailed:
        break;
    }
    return u"REA isn't running"_s;
}

bool isFault(EndReason reason)
{
    return reason == EndReason::ReaExited || reason == EndReason::OutputLimit
           || reason == EndReason::StartFailed;
}

} // namespace bridge
