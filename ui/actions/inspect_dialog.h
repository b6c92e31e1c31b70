#pragma once

#include "app/host/session_operations.h"
#include "ui/models/text_model.h"

#include <QDialog>
#include <QSortFilterProxyModel>

class QFormLayout;
class QTabWidget;

namespace ui {

class Commands;
class Label;
class TableView;

/// Shows what one session's REA reports about itself. The dialog asks REA when it opens, and
/// deletes itself when it closes.
class InspectDialog : public QDialog
{
    Q_OBJECT

public:
    InspectDialog(const bridge::SessionInfo &session, const app::SessionOperations &sessions,
                  Commands &commands, QWidget *parent);

private:
    QWidget *makeToolsTab();
    void ask();
    void present(const app::rea::Inspection &report);

    const app::SessionOperations &m_sessions;
    QString m_sessionId;
    TextModel m_tools;
    QSortFilterProxyModel m_matching;
    QTabWidget *m_tabs;
    QFormLayout *m_facts;
    TableView *m_table;
    Label *m_state;
    QPushButton *m_refresh;
};

} // namespace ui
