#pragma once

#include "ui/models/work_models.h"
#include "ui/widgets/page_refresher.h"
#include "ui/widgets/serial_reader.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QStackedWidget;

namespace ui {

class CardList;
class Commands;
class Label;
class NoteView;
class ResultView;
struct Services;

/// Searches the results and notes of one case or of all, as the user types, and shows the selected
/// hit.
class SearchPanel : public QWidget
{
    Q_OBJECT

public:
    SearchPanel(Services &services, Commands &commands);

    /// Searches in this case from now on, or searches again.
    void setCase(const QString &name);

private:
    app::ResultSearch wanted() const;
    QFuture<void> search();
    void showHits(const bridge::Result<QList<app::SearchHit>> &hits);
    void showSelected();

    Services &m_services;
    QString m_caseName;
    QList<app::SearchHit> m_hits;
    /// The row whose result is on display, and the text that was found in it.
    std::pair<qint64, QString> m_shown;
    HitModel m_model;
    QLineEdit *m_text;
    QComboBox *m_scope;
    Label *m_count;
    Label *m_advice;
    CardList *m_list;
    QStackedWidget *m_states;
    QStackedWidget *m_views;
    ResultView *m_result;
    NoteView *m_note;
    SerialReader m_reader{[this] { return search(); }};
    PageRefresher m_refresher{this, [this] { m_reader.request(); }};
};

} // namespace ui
