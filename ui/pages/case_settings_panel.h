#pragma once

#include "app/host/case_operations.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace ui {

class Commands;
class Label;

/// Edits the keys of one case.
class CaseSettingsPanel : public QWidget
{
    Q_OBJECT

public:
    CaseSettingsPanel(const app::CaseOperations &cases, Commands &commands);

    /// Shows the case's settings, unless that would overwrite the user's edits to the same case.
    void setStored(const app::CaseSettings &settings);

private:
    /// Returns the text of each field, by its key.
    QMap<QString, QString> texts() const;
    app::SettingChanges changes() const;
    void revert();
    void updateButtons();
    void apply();

    const app::CaseOperations &m_cases;
    app::CaseSettings m_stored;
    QMap<QString, QString> m_storedTexts;
    QLineEdit *m_folder;
    QLineEdit *m_parkTime;
    QLineEdit *m_rescueTime;
    QCheckBox *m_checkpoints;
    QCheckBox *m_journal;
    QComboBox *m_sandbox;
    QLineEdit *m_sandboxRead;
    QLineEdit *m_memoryLimit;
    QPushButton *m_revert;
    QPushButton *m_apply;
    Label *m_outcome;
};

} // namespace ui
