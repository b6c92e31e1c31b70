#pragma once

#include "app/host/variable_operations.h"
#include "app/rea/rea3/denial_remedy.h"
#include "ui/widgets/page_refresher.h"

#include <QWidget>

class QFormLayout;
class QGroupBox;
class QLineEdit;
class QPushButton;

namespace ui {

class Label;
class VariableEditor;
struct Services;

/// Edits the variables that REA gets: those for its permission ceilings and its engines, and any
/// others.
class VariablesPanel : public QWidget
{
    Q_OBJECT

public:
    /// With a `caseName`, the panel edits that case's own variables.
    explicit VariablesPanel(Services &services, const QString &caseName = {});

    /// Scrolls to a variable, and gives it the focus.
    void edit(const QString &name);
    /// Fills in the change that would allow a denied call. Nothing is saved until the user applies
    /// it.
    void propose(const app::rea::Denial &denial, const bridge::SessionInfo &session);
    bool hasEdits() const { return m_isEdited; }

signals:
    /// Emitted when `hasEdits` changes.
    void editedChanged(bool isEdited);

private:
    VariableEditor *addEditor(QFormLayout *form, const app::rea::Variable &variable);
    /// Returns the variable's editor. If it has none, one is added under "Other variables".
    VariableEditor *editorFor(const QString &name);
    void addNamed();
    void load();
    void hideWhatDoesNotApply();
    void disableBelowUntickedSwitches();
    app::rea::VariableChanges changes() const;
    void updateButtons();
    void revert();
    void apply();

    Services &m_services;
    const app::VariableOperations m_variables;
    QMap<QString, QString> m_stored;
    QMap<QString, VariableEditor *> m_editors;
    QList<QGroupBox *> m_groups;
    /// The editor of the variable that the user last added by name.
    const VariableEditor *m_lastAdded = nullptr;
    bool m_isEdited = false;
    QWidget *m_column = nullptr;
    QFormLayout *m_others = nullptr;
    Label *m_reason;
    QLineEdit *m_newName;
    QPushButton *m_revert;
    QPushButton *m_apply;
    Label *m_outcome;
    PageRefresher m_refresher{this, [this] { load(); }};
};

} // namespace ui
