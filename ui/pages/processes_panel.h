#pragma once

#include "ui/models/session_models.h"
#include "ui/widgets/page_refresher.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace app {
class SessionOperations;
} // namespace app

namespace ui {

class TableView;
class UsagePlot;

/// Shows one session's processes with their command lines, and its memory and CPU over time. It
/// does no work while it is hidden.
class ProcessesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ProcessesPanel(const app::SessionOperations &sessions);

    void setUsage(const app::Usage &usage);

private:
    void refresh();
    void showProcesses();
    void showSelectedCommand();

    const app::SessionOperations &m_sessions;
    app::Usage m_usage;
    app::CommandLines m_commandLines;
    bool m_isReading = false;
    ProcessModel m_model;
    QLineEdit *m_search;
    TableView *m_table;
    QPlainTextEdit *m_command;
    UsagePlot *m_plot;
    PageRefresher m_refresher{this, [this] { refresh(); }};
};

} // namespace ui
