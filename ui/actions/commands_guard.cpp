// The part of Commands that answers the guard, and pauses sessions.

#include "app/present/translated.h"
#include "ui/actions/approval_dialog.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/widgets/widgets.h"

#include <QMessageBox>

using bridge::Result;

namespace ui {

void Commands::setUpGuardActions()
{
    connect(&m_pauseAll, &QAction::triggered, this,
            [this] { m_services.operations.guard.pauseAll(!m_services.status().isPaused, this); });
    connect(&m_reviewApprovals, &QAction::triggered, this, [this] { reviewApprovalsOf({}); });
    m_reviewApprovals.setEnabled(false);
    connect(&m_services.sessions, &app::SessionMonitor::changed, this,
            [this] { m_reviewApprovals.setEnabled(m_services.sessions.approvalCount() > 0); });
}

void Commands::reviewApprovalsOf(const QString &id)
{
    if (!m_approvalDialog)
        m_approvalDialog = new ApprovalDialog(m_services, m_dialogParent);
    m_approvalDialog->prefer(id);
    m_approvalDialog->show();
    m_approvalDialog->raise();
    m_approvalDialog->activateWindow();
}

void Commands::pauseSession(const QString &id, bool isPaused)
{
    reportFailureOf(m_services.operations.guard.pause(id, isPaused, this));
}

void Commands::copyCaseToken(const QString &name)
{
    fetchCaseToken(name, false);
}

void Commands::rotateCaseToken(const QString &name)
{
    confirm(m_dialogParent,
            tr("Replace the token of the case %1?\n\nClients that have the old one are refused "
               "until you give them the new one.")
                .arg(name),
            tr("Rotate"), [this, name] { fetchCaseToken(name, true); });
}

void Commands::fetchCaseToken(const QString &name, bool rotate)
{
    m_services.operations.host.caseToken(name, rotate, this)
        .then([this](const Result<app::TokenStatus> &token) {
            if (!token)
                return showError(m_dialogParent, app::translated(token.error()));
            copy(token->value,
                 token->problem.isEmpty()
                     ? tr("The case's token is on the clipboard.")
                     : tr("The case's token is on the clipboard. It couldn't be stored, so it "
                          "lasts only until REA Bridge quits."),
                 true);
        });
}

} // namespace ui
