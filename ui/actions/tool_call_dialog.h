#pragma once

#include "app/settings/case_settings.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace ui {

class Label;

/// Calls one of REA's tools in a case, as `rea-bridge call` does, and shows the result.
class ToolCallDialog : public QDialog
{
    Q_OBJECT

public:
    /// `socket` is the host's local socket.
    ToolCallDialog(QString socket, app::CaseSettings inCase, QWidget *parent);

private:
    void call();
    void showResult(const bridge::Result<QJsonValue> &result);

    const QString m_socket;
    const app::CaseSettings m_case;
    QLineEdit *m_tool;
    QLineEdit *m_arguments;
    QPushButton *m_call;
    Label *m_outcome;
    QPlainTextEdit *m_result;
};

} // namespace ui
