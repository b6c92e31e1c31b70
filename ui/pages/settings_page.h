#pragma once

#include "ui/models/card_model.h"

#include <QWidget>

class QStackedWidget;

namespace ui {

class CardList;
class Commands;
class SettingsForm;
class VariablesPanel;
struct Services;

/// The list of the settings' sections, beside the selected one.
class SettingsPage : public QWidget
{
    Q_OBJECT

public:
    SettingsPage(Services &services, Commands &commands);

    /// Opens the section of a setting, and gives that setting the focus.
    void edit(const QString &key);
    /// Opens the variables of the sessions in no case, and returns their editor.
    VariablesPanel &showVariables();

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum class Section { General, Sessions, Guard, Rea, Variables, Policy, Http };

    void listSections();
    /// Returns a section's widget. It is made when it is first needed, because most are never
    /// opened.
    QWidget *widgetOf(Section section);
    QWidget *makeSection(Section section);
    void fillGeneral(SettingsForm &form) const;
    void fillGuard(SettingsForm &form) const;
    void fillRea(SettingsForm &form);
    void fillHttp(SettingsForm &form);
    void open(Section section);

    Services &m_services;
    Commands &m_commands;
    CardModel m_model;
    CardList *m_list;
    QStackedWidget *m_stack;
    QMap<Section, QWidget *> m_sections;
    QMap<Section, bool> m_isEdited;
};

} // namespace ui
