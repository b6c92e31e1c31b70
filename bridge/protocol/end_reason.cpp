#include "bridge/protocol/end_reason.h"

#include "bridge/base/fixed_limits.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

constexpr std::array endReasonNames{
    "closed_by_client"_L1, "idle_timeout"_L1, "reclaimed"_L1,
    "ended_by_user"_L1,    "shutdown"_L1,     "rea_exited"_L1,
    "output_limit"_L1,     "start_failed"_L1, "initialize_refused"_L1,
    "client_gone"_L1,      "restarted"_L1,    "yielded"_L1,
    "spare_discarded"_L1,  "park_expired"_L1, "park_evicted"_L1,
    "park_replaced"_L1,    "case_reset"_L1,   "case_removed"_L1,
    "memory_limit"_L1,     "moved"_L1,        "replaced"_L1};

} // namespace

QLatin1StringView nameOf(EndReason reason)
{
    return endReasonNames.at(static_cast<size_t>(reason));
}

std::optional<EndReason> endReasonNamed(QStringView name)
{
    const auto *found = std::find(endReasonNames.begin(), endReasonNames.end(), name);
    return found == endReasonNames.end()
               ? std::nullopt
               : std::optional(static_cast<EndReason>(found - endReasonNames.begin()));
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
    case EndReason::ParkExpired:
        return u"parked for too long"_s;
    case EndReason::ParkEvicted:
        return u"parked, and its slot was needed"_s;
    case EndReason::ParkReplaced:
        return u"its case has another folder now"_s;
    case EndReason::Replaced:
        return u"replaced by a new REA"_s;
    case EndReason::CaseReset:
        return u"its case was reset"_s;
    case EndReason::CaseRemoved:
        return u"its case was removed"_s;
    case EndReason::MemoryLimit:
        return u"over its memory limit"_s;
    case EndReason::Moved:
        return u"its client is in another case now"_s;
    case EndReason::ReaExited:
    case EndReason::StartFailed:
        break;
    }
    return u"REA isn't running"_s;
}

bool isFault(EndReason reason)
{
    return reason == EndReason::ReaExited || reason == EndReason::OutputLimit
           || reason == EndReason::StartFailed || reason == EndReason::MemoryLimit;
}

} // namespace bridge
