#include "ui/models/held_calls.h"

namespace ui {

HeldCalls::HeldCalls(const bridge::SessionInfo &session)
    : m_othersHeld(session.heldCalls - session.approvals.size())
{
    for (const bridge::Approval &approval : session.approvals) {
        if (!approval.isRestore)
            m_toolsToApprove.append(approval.tool);
    }
}

QString HeldCalls::takeReason(const QString &tool)
{
    if (m_toolsToApprove.removeOne(tool))
        return tr("Needs approval");
    return m_othersHeld-- > 0 ? tr("Held") : QString();
}

} // namespace ui
