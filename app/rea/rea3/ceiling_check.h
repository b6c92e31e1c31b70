#pragma once

#include "bridge/base/text.h"
#include "bridge/process/environment.h"
#include "bridge/protocol/message.h"

namespace app::rea {

/// A program that a call would have REA 3 run, and the folders from which its ceiling lets it run
/// any. No grant can go beyond a ceiling.
struct CeilingCheck
{
    DECLARE_TR_TEXT(app::rea::CeilingCheck)

public:
    QString program; ///< It is empty if there is nothing to check.
    QStringList roots;

    static CeilingCheck of(const bridge::Message &call, const bridge::Environment &environment);
    /// Says why REA would refuse the call, or nothing if it may not. It looks at the disk.
    bridge::Text objection() const;
};

} // namespace app::rea
