#pragma once

#include "app/host/case_operations.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace ui {

class Label;

/// The fields for a new case. The name follows the folder until the user types one.
class NewCaseForm : public QWidget
{
    Q_OBJECT

public:
    explicit NewCaseForm(const app::CaseOperations &cases);

    void setFolder(const QString &folder);
    bool hasFolder() const;
    /// Adds the case, and emits `added` or shows why that failed.
    void submit();

signals:
    /// `setAsideAs` is the name that a removed namesake's work has now, if there was any.
    void added(const QString &name, const QString &setAsideAs);

private:
    const app::CaseOperations &m_cases;
    QLineEdit *m_folder;
    QLineEdit *m_name;
    QCheckBox *m_use;
    Label *m_problem;
};

} // namespace ui
