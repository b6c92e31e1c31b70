#pragma once

#include "app/host/guard_operations.h"
#include "ui/widgets/latest_job.h"

#include <QDialog>
#include <QTimer>

class QPlainTextEdit;
class QPushButton;

namespace ui {

class Label;
struct Services;

/// Shows the calls that wait for approval, one at a time and the oldest first, and takes the user's
/// answers.
class ApprovalDialog : public QDialog
{
    Q_OBJECT

public:
    ApprovalDialog(Services &services, QWidget *parent);

    /// Shows this session's calls before any others. An empty id prefers none.
    void prefer(const QString &sessionId);

private:
    void follow();
    void showCall(const app::PendingCall &call);
    void showProgram(const QString &path);
    void showNone();
    void showTimeLeft();
    void answer(bridge::Approval::Answer answer);

    Services &m_services;
    std::optional<app::PendingCall> m_call;
    QString m_preferred;
    qsizetype m_othersWaiting = 0;
    /// The calls that the user has answered, and that a snapshot may still list.
    QSet<QString> m_answered;
    bool m_isWhole = true; ///< All of the call's arguments are on display.
    Label *m_title;
    Label *m_intent;
    Label *m_program;
    Label *m_facts;
    QPlainTextEdit *m_arguments;
    Label *m_warning;
    Label *m_timeLeft;
    QPushButton *m_approve;
    QPushButton *m_approveForSession;
    QPushButton *m_refuse;
    QTimer m_tick;
    LatestJob m_hashing{this};
};

} // namespace ui
