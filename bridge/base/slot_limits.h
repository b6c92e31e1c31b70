#pragma once

#include "bridge/base/fixed_limits.h"

#include <QString>

namespace bridge {

/// How many REAs may run at once. The default of `max_sessions` exists for HTTP clients, which
/// vanish without a word. So it binds only their sessions outside cases, which are called "plain
/// HTTP" here. A value that the user has set binds every REA.
struct SlotLimits
{
    int maxSessions = 0;
    bool isSetByUser = true;

    int all() const { return isSetByUser ? maxSessions : limits::runningReas; }

    /// Names the limit that a client has met, for the error that it is refused with.
    QString explain(bool isPlainHttp) const
    {
        if (isSetByUser)
            return QStringLiteral("The setting max_sessions is %1.").arg(maxSessions);
        if (isPlainHttp)
            return QStringLiteral("The default of the setting max_sessions allows %1 HTTP sessions "
                                  "outside cases.")
                .arg(maxSessions);
        return QStringLiteral("No more than %1 REAs can run at once.").arg(all());
    }
};

} // namespace bridge
