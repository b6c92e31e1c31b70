#pragma once

#include "app/host/journal_operations.h"
#include "app/monitor/session_monitor.h"
#include "ui/models/case_models.h"
#include "ui/widgets/page_refresher.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace ui {

class Label;
class TableView;

/// One case's journal: its filters, its newest rows, and all about the selected one.
class JournalPanel : public QWidget
{
    Q_OBJECT

public:
    JournalPanel(const app::JournalOperations &journal, const app::SessionMonitor &sessions);

    void setCase(const QString &name);
    /// Reads the rows again, unless the panel is hidden.
    void refresh() const { m_refresher.request(); }

private:
    void load();
    app::JournalFilter filter() const;
    void showRows(const bridge::Result<QList<app::JournalEntry>> &rows);
    void offerSample(const QString &hash, const QString &path);
    void showDetails();
    void exportRows();

    const app::JournalOperations &m_journal;
    const app::SessionMonitor &m_sessions;
    QString m_caseName;
    bool m_hasListedSamples = false;
    bool m_isReading = false;
    bool m_mustReadAgain = false;
    QList<app::JournalEntry> m_entries;
    JournalModel m_model;
    QTimer m_typingPause;
    QLineEdit *m_search;
    QComboBox *m_sample;
    QComboBox *m_since;
    QComboBox *m_kinds;
    TableView *m_table;
    QPlainTextEdit *m_details;
    Label *m_note;
    Label *m_exported;
    PageRefresher m_refresher{this, [this] { load(); }};
};

} // namespace ui
