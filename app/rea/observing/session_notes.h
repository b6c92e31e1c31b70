#pragma once

#include "app/core/finding.h"
#include "app/rea/observing/observer.h"

#include <QCoreApplication>

namespace app::rea {

/// Describes, in plain words, what the user should know about a session.
class SessionNotes
{
    DECLARE_TR_TEXT(app::rea::SessionNotes)

public:
    /// Returns the session's notes, the most urgent first. Each title is short enough for a table's
    /// cell.
    static QList<Finding> of(const bridge::SessionInfo &session);
    /// Describes a denial: the capability, the missing scope, and whether a restart is needed.
    static bridge::Text describe(const Denial &denial);

private:
    /// Returns the notes about approvals, pauses and the memory limit.
    static QList<Finding> guardNotes(const bridge::SessionInfo &session);
};

} // namespace app::rea
