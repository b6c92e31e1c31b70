#pragma once

#include "ui/models/session_models.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace app {
class JournalOperations;
struct JournalEntry;
} // namespace app

namespace ui {

class SessionActions;
class TableView;

/// Lists one session's calls, filtered, and shows all that is known of the selected one.
class CallsPanel : public QWidget
{
    Q_OBJECT

public:
    CallsPanel(const app::JournalOperations &journal, SessionActions &actions);

    void setCalls(const bridge::SessionDetail &session);
    /// Shows the calls again, because the duration of a running one has grown.
    void refresh();

private:
    /// These are in the order of the choices in `m_kind`.
    enum class Kind { All, Tools, Failed, Running };

    bool passesFilter(const bridge::CallInfo &call) const;
    std::optional<bridge::CallInfo> selectedCall() const;
    void followSelection();
    void showCall(const bridge::CallInfo &call, const QString &arguments);
    static QString argumentsIn(const QList<app::JournalEntry> &rows);

    const app::JournalOperations &m_journal;
    SessionActions &m_actions;
    bridge::SessionDetail m_session;
    CallModel m_model;
    /// The number and the outcome of the call that `m_details` shows.
    std::optional<std::pair<quint64, bridge::CallOutcome>> m_shown;
    /// Owns the running search of the journal. Replacing it cancels one that is out of date.
    std::unique_ptr<QObject> m_lookup;
    QLineEdit *m_search;
    QComboBox *m_kind;
    TableView *m_table;
    QPlainTextEdit *m_details;
};

} // namespace ui
