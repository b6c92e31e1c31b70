#pragma once

#include "app/host/journal_operations.h"
#include "app/monitor/session_monitor.h"
#include "ui/models/case_models.h"
#include "ui/widgets/page_refresher.h"
#include "ui/widgets/serial_reader.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace ui {

class Commands;
class Label;
class TableView;
struct Services;

/// One case's journal: its filters, its newest rows, and all about the selected one.
class JournalPanel : public QWidget
{
    Q_OBJECT

public:
    JournalPanel(Services &services, Commands &commands);

    /// Shows this case's rows, or reads them again.
    void setCase(const QString &name);

private:
    QFuture<void> load();
    void listSamples();
    app::JournalFilter filter() const;
    void showRows(const bridge::Result<QList<app::JournalEntry>> &rows);
    void offerSample(const QString &hash, const QString &path);
    void showDetails();
    void exportRows();

    const app::JournalOperations &m_journal;
    const app::SessionMonitor &m_sessions;
    QString m_caseName;
    bool m_hasListedSamples = false;

    QList<app::JournalEntry> m_entries;
    JournalModel m_model;
    QTimer m_typingPause;
    QLineEdit *m_search;
    QComboBox *m_sample;
    QComboBox *m_since;
    QComboBox *m_kinds;
    TableView *m_table;
    QPlainTextEdit *m_details;
    QPushButton *m_open;
    Label *m_note;
    Label *m_exported;
    SerialReader m_reader{[this] { return load(); }};
    PageRefresher m_refresher{this, [this] { m_reader.request(); }};
};

} // namespace ui
