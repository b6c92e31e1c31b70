#include "ui/widgets/json_view.h"

#include "app/core/visible_text.h"
#include "ui/widgets/code_highlighter.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QSpinBox>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QTreeView>

using app::JsonTree;

namespace ui {

namespace {

// These are the numbers of the tabs and of their views.
constexpr int codeTab = 0;
constexpr int treeTab = 1;
/// Further listings are reached through the tree, and are added to the list then.
constexpr qsizetype mostListed = 1000;

class ToneDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Text,
                                 colourOf(Tone(index.data(ToneRole).toInt()), option->palette));
    }
};

/// A part ends after a line, unless that line is very long.
QList<qsizetype> startsOfParts(const QString &text)
{
    constexpr qsizetype longestPart = 40'000;
    QList<qsizetype> starts{0};
    while (text.size() - starts.last() > longestPart) {
        const qsizetype lineEnd =
            QStringView(text).sliced(starts.last(), longestPart).lastIndexOf(u'\n');
        const qsizetype end =
            starts.last() + (lineEnd > longestPart / 2 ? lineEnd + 1 : longestPart);
        starts.append(text[end].isLowSurrogate() ? end - 1 : end);
    }
    return starts;
}

} // namespace

JsonView::JsonView()
    : m_tabs(new QTabBar)
    , m_listings(new QComboBox)
    , m_part(new QSpinBox)
    , m_find(makeSearchField(tr("Find in this result")))
    , m_notFound(new Label)
    , m_views(new QStackedWidget)
    , m_code(makeTextView(tr("Code")))
    , m_highlighter(new CodeHighlighter(m_code->document(), *m_code))
    , m_values(new QTreeView)
{
    m_values->setAccessibleName(tr("Tree"));
    m_values->setModel(&m_model);
    m_values->setItemDelegate(new ToneDelegate(m_values));
    m_values->setUniformRowHeights(true);
    m_values->setAllColumnsShowFocus(true);
    m_values->setIndentation(lineUnit(*this));
    m_values->setColumnWidth(0, lineUnit(*this) * 13);
    m_views->addWidget(m_code);
    m_views->addWidget(m_values);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(makeBar());
    layout->addLayout(makeRow({m_listings, m_part}, 0));
    layout->addWidget(m_views, 1);

    new QShortcut(QKeySequence::Copy, m_values, this, &JsonView::copy, Qt::WidgetShortcut);
    connect(m_values, &QTreeView::activated, this, [this](const QModelIndex &index) {
        showPlace({JsonTreeModel::nodeAt(index), -2});
    });
    clear();
}

QLayout *JsonView::makeBar()
{
    m_tabs->setAccessibleName(tr("Shown as"));
    m_tabs->setDrawBase(false);
    m_tabs->addTab(m_code->accessibleName());
    m_tabs->addTab(m_values->accessibleName());
    m_listings->setAccessibleName(tr("Listing"));
    m_listings->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_part->setAccessibleName(tr("Part"));
    m_part->setPrefix(tr("Part") + u' ');

    connect(m_tabs, &QTabBar::currentChanged, this, &JsonView::followTab);
    connect(m_listings, &QComboBox::activated, this, [this](int number) { showListing(number); });
    connect(m_part, &QSpinBox::valueChanged, this, &JsonView::showPart);
    connect(m_find, &QLineEdit::textEdited, this, [this] {
        find({m_found.node, m_found.offset - 1});
    });
    connect(m_find, &QLineEdit::returnPressed, this, [this] { find(m_found); });
    QPushButton *copyButton = makeButton(tr("Copy"), this, [this] { copy(); });
    copyButton->setToolTip(tr("Copy what is selected, or else all of it."));
    copyButton->setAutoDefault(false);
    return makeRow({m_tabs, m_find, m_notFound, copyButton}, 1);
}

void JsonView::clear()
{
    m_loading.cancel();
    showTree(nullptr);
}

void JsonView::setJson(const std::function<QByteArray()> &load, const QString &wanted)
{
    clear();
    m_find->setText(wanted);
    m_loading.run([load] { return std::make_shared<const JsonTree>(load()); },
                  [this](const std::shared_ptr<const JsonTree> &tree) {
                      showTree(tree);
                      find({});
                  });
}

void JsonView::showTree(const std::shared_ptr<const JsonTree> &tree)
{
    m_listingJob.cancel();
    m_finding.cancel();
    m_tree = tree;
    m_found = {};
    m_listing = {};
    m_notFound->hide();
    m_model.setTree(tree);
    m_code->clear();
    m_listings->clear();
    for (const JsonTree::Node listing :
         tree ? tree->listings().mid(0, mostListed) : QList<JsonTree::Node>())
        m_listings->addItem(app::visibleText(tree->titleOf(listing)), listing);
    m_tabs->setTabEnabled(codeTab, m_listings->count() > 0);
    m_tabs->setCurrentIndex(m_listings->count() > 0 ? codeTab : treeTab);
    if (m_listings->count() > 0)
        showListing(0);
    // What a tool has found comes first, and is often wrapped in an object or two.
    int depth = 0;
    for (QModelIndex first = m_model.index(0, 0);
         first.isValid() && depth < 3 && m_model.rowCount(first) > 0;
         first = m_model.index(0, 0, first), ++depth) {
        m_values->expand(first);
        if (tree->kind(JsonTreeModel::nodeAt(first)) != JsonTree::Kind::Object)
            break;
    }
    followTab();
}

void JsonView::followTab()
{
    const bool showsCode = m_tabs->currentIndex() == codeTab;
    m_views->setCurrentIndex(m_tabs->currentIndex());
    m_listings->setVisible(showsCode && (m_listings->count() > 1 || m_listing.starts.size() > 1));
    m_part->setVisible(showsCode && m_listing.starts.size() > 1);
}

void JsonView::showListing(int number, qsizetype offset, qsizetype length)
{
    m_listings->setCurrentIndex(number);
    const auto read = [tree = m_tree, node = m_listings->currentData().toInt()] {
        const QString text = tree->value(node);
        return Listing{text, startsOfParts(text)};
    };
    m_listingJob.run(read, [this, offset, length](const Listing &listing) {
        m_listing = listing;
        const auto part =
            static_cast<int>(std::upper_bound(listing.starts.begin(), listing.starts.end(), offset)
                             - listing.starts.begin());
        const QSignalBlocker quiet(m_part);
        m_part->setRange(1, static_cast<int>(listing.starts.size()));
        m_part->setSuffix(u' ' + tr("of %1").arg(listing.starts.size()));
        m_part->setValue(part);
        showPart();
        followTab();
        const auto shownAt = [&, start = listing.starts[part - 1]](qsizetype place) {
            return std::min(
                static_cast<int>(app::visibleLines(listing.text.mid(start, place - start)).size()),
                m_code->document()->characterCount() - 1);
        };
        QTextCursor cursor = m_code->textCursor();
        cursor.setPosition(shownAt(offset));
        cursor.setPosition(shownAt(offset + length), QTextCursor::KeepAnchor);
        m_code->setTextCursor(cursor);
    });
}

void JsonView::showPart()
{
    const qsizetype start = m_listing.starts.value(m_part->value() - 1);
    const qsizetype end = m_listing.starts.value(m_part->value(), m_listing.text.size());
    m_code->setPlainText(app::visibleLines(m_listing.text.mid(start, end - start)));
}

void JsonView::find(Place after)
{
    m_finding.cancel();
    m_notFound->hide();
    if (!m_tree || m_find->text().isEmpty())
        return;
    m_finding.run([tree = m_tree, text = m_find->text(), after] { return tree->find(text, after); },
                  [this](const std::optional<Place> &place) {
                      if (place)
                          showPlace(m_found = *place);
                      else
                          m_notFound->setMessage(tr("Not found"), Tone::Warning);
                  });
}

void JsonView::showPlace(Place place)
{
    m_values->setCurrentIndex(m_model.indexOf(place.node));
    m_values->scrollTo(m_values->currentIndex(), QAbstractItemView::EnsureVisible);
    const bool isListing =
        place.offset != -1
        && std::binary_search(m_tree->listings().begin(), m_tree->listings().end(), place.node);
    m_tabs->setCurrentIndex(isListing ? codeTab : treeTab);
    if (!isListing)
        return;
    if (m_listings->findData(place.node) < 0)
        m_listings->addItem(app::visibleText(m_tree->titleOf(place.node)), place.node);
    showListing(m_listings->findData(place.node), std::max<qsizetype>(place.offset, 0),
                place.offset < 0 ? 0 : m_find->text().size());
}

void JsonView::copy()
{
    const auto toClipboard = [](const QString &text) {
        QGuiApplication::clipboard()->setText(text);
    };
    if (m_tabs->currentIndex() == codeTab && m_code->textCursor().hasSelection())
        m_code->copy();
    else if (m_tabs->currentIndex() == codeTab)
        toClipboard(m_listing.text);
    else if (m_tree)
        bridge::offThread(
            this,
            [tree = m_tree,
             node = JsonTreeModel::nodeAt(m_values->selectionModel()->selectedRows().value(0))] {
                return tree->value(node);
            },
            toClipboard);
}

void JsonView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        m_highlighter->rehighlight();
    QWidget::changeEvent(event);
}

} // namespace ui
