#pragma once

#include "app/journal/notes.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace ui {

class Label;
struct Services;

/// Writes a new note, or changes the text of one that has an id. It stays open until the note is
/// stored, so that an error loses no text.
class NoteDialog : public QDialog
{
    Q_OBJECT

public:
    NoteDialog(Services &services, const app::Note &note, QWidget *parent);

    /// Asks before it drops a text that has been changed.
    void reject() override;

signals:
    void stored(const app::Note &note);

private:
    QLayout *makeFieldsOfNewNote();
    bridge::Result<app::Notes::Draft> draft() const;
    void store();

    Services &m_services;
    const app::Note m_note;
    QPlainTextEdit *m_text;
    QComboBox *m_sample = nullptr;
    QLineEdit *m_cites = nullptr;
    Label *m_problem;
};

} // namespace ui
