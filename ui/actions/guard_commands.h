#pragma once

#include <QAction>
#include <QPointer>

namespace ui {

class ApprovalDialog;
class Commands;
struct Services;

/// Lets the tray and the window pause all sessions, and answer the calls that wait for approval.
class GuardCommands : public QObject
{
    Q_OBJECT

public:
    GuardCommands(Services &services, const Commands &commands);

    QAction *pauseAll() { return &m_pauseAll; }
    /// It is enabled while a call waits for approval.
    QAction *reviewApprovals() { return &m_reviewApprovals; }
    /// Opens the dialog of approvals, at this session's calls if it has any.
    void reviewApprovalsOf(const QString &id);

private:
    Services &m_services;
    const Commands &m_commands;
    QAction m_pauseAll;
    QAction m_reviewApprovals;
    QPointer<ApprovalDialog> m_approvalDialog;
};

} // namespace ui
