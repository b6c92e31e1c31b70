#pragma once

#include "ui/models/case_models.h"
#include "ui/widgets/page_refresher.h"

#include <QStackedWidget>
#include <QTimer>

namespace ui {

class CardList;
class CasePane;
class Commands;
class VariablesPanel;
struct Services;

/// The list of cases, beside all about the selected one.
class CasesPage : public QStackedWidget
{
    Q_OBJECT

public:
    CasesPage(Services &services, Commands &commands);

    void select(const QString &name);
    /// Brings the variables of the selected case to the front, and returns their editor.
    VariablesPanel &showVariables();

protected:
    bool event(QEvent *event) override;

private:
    QWidget *makeEmptyState();
    void refresh();
    void followSelection();

    Services &m_services;
    Commands &m_commands;
    CaseModel m_model;
    CardList *m_list;
    QWidget *m_paneHolder;
    CasePane *m_pane = nullptr; ///< It is made when there first is a case to show.
    QTimer m_nextRefresh;
    PageRefresher m_refresher{this, [this] { refresh(); }};
};

} // namespace ui
