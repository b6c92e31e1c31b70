#include "ui/actions/guard_commands.h"

#include "ui/actions/approval_dialog.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"

namespace ui {

GuardCommands::GuardCommands(Services &services, const Commands &commands)
    : m_services(services)
    , m_commands(commands)
    , m_reviewApprovals(tr("Re&view waiting calls…"))
{
    connect(&m_pauseAll, &QAction::triggered, this,
            [this] { m_services.operations.guard.pauseAll(!m_services.status().isPaused, this); });
    const auto namePauseAll = [this] {
        m_pauseAll.setText(m_services.status().isPaused ? tr("Resume &all sessions")
                                                        : tr("Pause &all sessions"));
    };
    connect(&services.operations.host, &app::HostOperations::changed, this, namePauseAll);
    namePauseAll();

    connect(&m_reviewApprovals, &QAction::triggered, this, [this] { reviewApprovalsOf({}); });
    m_reviewApprovals.setEnabled(false);
    connect(&services.sessions, &app::SessionMonitor::changed, this,
            [this] { m_reviewApprovals.setEnabled(m_services.sessions.approvalCount() > 0); });
}

void GuardCommands::reviewApprovalsOf(const QString &id)
{
    if (!m_approvalDialog)
        m_approvalDialog = new ApprovalDialog(m_services, m_commands.dialogParent());
    m_approvalDialog->prefer(id);
    m_approvalDialog->show();
    m_approvalDialog->raise();
    m_approvalDialog->activateWindow();
}

} // namespace ui
