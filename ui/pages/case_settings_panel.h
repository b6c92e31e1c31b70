#pragma once

#include "app/host/case_operations.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace ui {

class Commands;
class DurationField;
class Label;
struct Services;

/// Edits the keys of one case.
class CaseSettingsPanel : public QWidget
{
    Q_OBJECT

public:
    CaseSettingsPanel(Services &services, Commands &commands);

    /// Shows the case's settings. The user's unapplied edits are kept, for each case.
    void setStored(const app::CaseSettings &settings);
    void editSandbox();

private:
    void addGuardRows();
    void addKeepingRows();
    /// Returns the check boxes by their keys.
    QMap<QString, QCheckBox *> switches() const;
    void addHttpRows(Commands &commands);
    void addHeading(const QString &text);

    Label *explain(const QString &text);

    /// Returns the text of each field, by its key.
    QMap<QString, QString> texts() const;
    app::SettingChanges changes() const;
    void revert();
    void restoreEdits(const app::SettingChanges &edits);
    void updateButtons();
    void apply();

    Services &m_services;
    const app::CaseOperations &m_cases;
    app::CaseSettings m_stored;
    QMap<QString, QString> m_storedTexts;
    /// The unapplied edits to the cases that aren't on display.
    QHash<QString, app::SettingChanges> m_editsByCase;
    QFormLayout *m_form;
    QLineEdit *m_folder;
    DurationField *m_parkTime;
    DurationField *m_rescueTime;
    QCheckBox *m_checkpoints;
    Label *m_checkpointsNote = nullptr;
    QCheckBox *m_journal;
    QCheckBox *m_results;
    QCheckBox *m_reuse;
    QCheckBox *m_agentTools;
    QComboBox *m_sandbox;
    QLineEdit *m_sandboxRead;
    QLineEdit *m_memoryLimit;
    Label *m_url;
    QPushButton *m_revert;
    QPushButton *m_apply;
    Label *m_outcome;
};

} // namespace ui
