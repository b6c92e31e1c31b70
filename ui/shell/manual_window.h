#pragma once

#include "ui/models/card_model.h"
#include "ui/shell/manual_index.h"

#include <QDialog>

class QLineEdit;

namespace ui {

class CardList;
class Label;
class MarkdownView;

/// Shows the manual, which is built into the program so that it needs neither a network nor a
/// viewer for Markdown. It has no parent, so that the user can follow it beside the main window,
/// which it would otherwise cover.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    ManualWindow();

    /// `page` is a file of docs/, perhaps with an anchor, such as "guard.md#rules". If it is empty,
    /// the table of contents is shown.
    void showPage(const QString &page);

private:
    void search();
    void showHit();

    ManualIndex m_index;
    CardModel m_model;
    QLineEdit *m_search;
    Label *m_nothing;
    CardList *m_hits;
    MarkdownView *m_browser;
};

} // namespace ui
