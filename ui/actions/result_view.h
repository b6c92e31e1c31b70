#pragma once

#include "app/journal/journal_entry.h"

#include <QWidget>

#include <memory>

class QPushButton;

namespace ui {

class Commands;
class JsonView;
class Label;
struct Services;

/// Shows the result of one row of the journal, under the facts of its call.
class ResultView : public QWidget
{
    Q_OBJECT

public:
    ResultView(Services &services, Commands &commands);

    /// Shows the row's result, at the first place that has `wanted`.
    void open(qint64 id, const QString &wanted = {});

private:
    void showFacts();

    Services &m_services;
    app::JournalEntry m_row;
    /// Owns the reading of the result. Replacing it cancels one that is out of date.
    std::unique_ptr<QObject> m_reading;
    Label *m_title;
    Label *m_facts;
    Label *m_warning;
    QPushButton *m_note;
    JsonView *m_json;
};

} // namespace ui
