#pragma once

#include "bridge/base/text.h"
#include "bridge/process/environment.h"
#include "bridge/protocol/message.h"

#include <QJsonObject>

#include <optional>

namespace app::rea {

/// Compares a call that would have REA 3 run a program with the ceiling that REA's variables set.
/// No grant can go beyond a ceiling.
class CeilingCheck
{
    DECLARE_TR_TEXT(app::rea::CeilingCheck)

public:
    /// Returns nothing for another tool, or if REA has no such ceiling.
    static std::optional<CeilingCheck> of(const bridge::Message &call,
                                          const bridge::Environment &environment);
    /// Says why REA would refuse the call, or nothing if it may not. It looks at the disk.
    bridge::Text objection() const;

private:
    bridge::Text objectionToPaths(const QStringList &paths, QLatin1StringView variable) const;

    QJsonObject m_arguments;
    bridge::Environment m_environment;
};

} // namespace app::rea
