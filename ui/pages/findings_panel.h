#pragma once

#include "ui/models/work_models.h"
#include "ui/widgets/page_refresher.h"
#include "ui/widgets/serial_reader.h"

#include <QStackedWidget>

namespace ui {

class CardList;
class Commands;
class Label;
class NoteView;
struct Services;

/// One case's notes, beside the selected one with the results that it cites.
class FindingsPanel : public QStackedWidget
{
    Q_OBJECT

public:
    FindingsPanel(Services &services, Commands &commands);

    /// Shows this case's notes, or reads them again.
    void setCase(const QString &name);

private:
    QFuture<void> read();
    void showNotes(const bridge::Result<QList<app::Note>> &notes);
    void showSelected();

    Services &m_services;
    QString m_caseName;
    QList<app::Note> m_notes;
    qint64 m_noteToSelect = 0;
    NoteModel m_model;
    CardList *m_list;
    NoteView *m_view;
    Label *m_problem;
    SerialReader m_reader{[this] { return read(); }};
    PageRefresher m_refresher{this, [this] { m_reader.request(); }};
};

} // namespace ui
