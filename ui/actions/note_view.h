#pragma once

#include "app/journal/notes.h"

#include <QWidget>

#include <memory>

class QComboBox;
class QPlainTextEdit;

namespace ui {

class Commands;
class Label;
class ResultView;
struct Services;

/// Shows one note, above the results that it cites.
class NoteView : public QWidget
{
    Q_OBJECT

public:
    NoteView(Services &services, Commands &commands);

    void setNote(const app::Note &note);

private:
    void listCitations();

    Services &m_services;
    app::Note m_note;
    /// Owns the reading of the cited rows. Replacing it cancels one that is out of date.
    std::unique_ptr<QObject> m_reading;
    Label *m_facts;
    QPlainTextEdit *m_text;
    Label *m_citesLabel;
    QComboBox *m_citations;
    ResultView *m_result;
};

} // namespace ui
