#pragma once

#include "app/host/variable_operations.h"
#include "app/rea/denial_remedy.h"

#include <QWidget>

class QFormLayout;
class QGroupBox;
class QLineEdit;
class QPushButton;

namespace ui {

class Label;
class VariableEditor;
struct Services;

/// The variables that REA gets: its ceilings, engines and any others.
class EnvironmentPage : public QWidget
{
    Q_OBJECT

public:
    explicit EnvironmentPage(Services &services);

    /// Scrolls to a variable, and gives it the focus.
    void edit(const QString &name);
    /// Fills in the change that would allow a denied call. Only the user applies it.
    void propose(const app::rea::Denial &denial, const bridge::SessionInfo &session);

protected:
    void showEvent(QShowEvent *event) override;

private:
    VariableEditor *addEditor(QFormLayout *form, const app::rea::Variable &variable);
    /// Adds one among the others, if need be.
    VariableEditor *editorFor(const QString &name);
    void addNamed();
    void load();
    void hideWhatDoesNotApply();
    app::rea::VariableChanges changes() const;
    void updateButtons();
    void revert();
    void apply();

    Services &m_services;
    const app::VariableOperations &m_variables;
    QMap<QString, QString> m_stored;
    QMap<QString, VariableEditor *> m_editors;
    QList<QGroupBox *> m_groups;
    const VariableEditor *m_named = nullptr; ///< The last that the user asked for by name.
    QFormLayout *m_others = nullptr;
    Label *m_reason;
    Label *m_noPolicy;
    QLineEdit *m_newName;
    QPushButton *m_revert;
    QPushButton *m_apply;
    Label *m_outcome;
};

} // namespace ui
