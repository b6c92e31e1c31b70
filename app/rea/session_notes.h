#pragma once

#include "app/core/finding.h"
#include "app/rea/observer.h"

#include <QCoreApplication>

namespace app::rea {

/// What an analyst should know of a session, in a person's words.
class SessionNotes
{
    DECLARE_TR_TEXT(app::rea::SessionNotes)

public:
    /// The most pressing first. A title is short enough for a table's cell.
    static QList<Finding> of(const bridge::SessionInfo &session);
    /// The capability, the missing scope, and whether a restart is needed.
    static bridge::Text describe(const Denial &denial);
};

} // namespace app::rea
