#pragma once

#include "ui/models/log_model.h"

#include <QWidget>

class QComboBox;
class QItemSelection;
class QLineEdit;
class QPlainTextEdit;

namespace app {
class SessionMonitor;
} // namespace app

namespace ui {

class Label;
class TableView;

/// The live log, with its filters.
class LogsPage : public QWidget
{
    Q_OBJECT

public:
    LogsPage(const bridge::Log &log, const app::SessionMonitor &sessions);

private:
    QLayout *makeToolbar();
    QLayout *makeFooter();
    void listSessions(const app::SessionMonitor &sessions);
    void applyFilter();
    void showCount();
    void showCurrentLine();
    /// Returns the text of the selected lines or, if none is selected, of all that pass the filter.
    QString textOf(const QItemSelection &selection) const;
    void copy();
    void save();

    LogModel m_model;
    TableView *m_table;
    QPlainTextEdit *m_wholeLine;
    QComboBox *m_level;
    QComboBox *m_origin;
    QComboBox *m_session;
    QLineEdit *m_text;
    Label *m_count;
    QTimer m_filterTimer;
    bool m_followsEnd = true;
};

} // namespace ui
