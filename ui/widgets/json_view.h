#pragma once

#include "ui/models/json_tree_model.h"
#include "ui/widgets/latest_job.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;
class QStackedWidget;
class QSyntaxHighlighter;
class QTabBar;
class QTreeView;

namespace ui {

class Label;

/// Shows a tool's result: its code as highlighted code, and all of it as a tree, with find and
/// copy. Whatever takes longer for a larger result is done off the main thread.
class JsonView : public QWidget
{
    Q_OBJECT

public:
    JsonView();

    /// Shows the JSON that `load` gives on another thread, at the first place that has `wanted`.
    void setJson(const std::function<QByteArray()> &load, const QString &wanted = {});
    void clear();

protected:
    void changeEvent(QEvent *event) override;

private:
    using Place = app::JsonTree::Place;
    /// A listing, cut into parts that an editor can lay out at once.
    struct Listing
    {
        QString text;
        QList<qsizetype> starts{0};
    };

    QLayout *makeBar();
    void showTree(const std::shared_ptr<const app::JsonTree> &tree);
    /// `length` characters at `offset` are selected.
    void showListing(int number, qsizetype offset = 0, qsizetype length = 0);
    void showPart();
    void followTab();
    void find(Place after);
    void showPlace(Place place);
    void copy();

    std::shared_ptr<const app::JsonTree> m_tree;
    JsonTreeModel m_model;
    Listing m_listing;
    Place m_found;
    LatestJob m_loading{this};
    LatestJob m_listingJob{this};
    LatestJob m_finding{this};
    QTabBar *m_tabs;
    QComboBox *m_listings;
    QSpinBox *m_part;
    QLineEdit *m_find;
    Label *m_notFound;
    QStackedWidget *m_views;
    QPlainTextEdit *m_code;
    QSyntaxHighlighter *m_highlighter;
    QTreeView *m_values;
};

} // namespace ui
