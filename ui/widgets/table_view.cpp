#include "ui/widgets/table_view.h"

#include "ui/models/table_model.h"
#include "ui/widgets/look.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ui {
namespace {

constexpr int cellMargin = 5;

class CellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());

        QStyleOptionViewItem cell = option;
        cell.state &= ~QStyle::State_HasFocus; // The focus belongs to the row, not to one cell.
        cell.rect.adjust(cellMargin, 0, -cellMargin, 0);
        cell.palette.setColor(QPalette::Text,
                              colourOf(Tone(index.data(ToneRole).toInt()), option.palette));
        const QVariant percent = index.data(PercentRole);
        QRectF bar = cell.rect;
        if (percent.isValid())
            cell.rect.adjust(0, 0, 0, -6);
        QStyledItemDelegate::paint(painter, cell, index);
        if (!percent.isValid())
            return;

        bar.adjust(3, bar.height() - 7, -3, -3);
        paintProgress(*painter, bar, percent.toInt(),
                      selected ? option.palette.color(QPalette::HighlightedText)
                               : colourOf(Tone::Active, option.palette));
    }

    /// Returns the size of a cell with its margins. Only a table that wraps its rows asks for it.
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem cell = option;
        cell.rect.adjust(cellMargin, 0, -cellMargin, 0);
        return QStyledItemDelegate::sizeHint(cell, index) + QSize(2 * cellMargin, 8);
    }
};

/// A header that pads its titles to line them up with the cells.
class PaddedHeader : public QHeaderView
{
public:
    using QHeaderView::QHeaderView;

protected:
    void initStyleOptionForIndex(QStyleOptionHeader *option, int section) const override
    {
        QHeaderView::initStyleOptionForIndex(option, section);
        option->text = u'\u2002' + option->text + u'\u2002';
    }
};

} // namespace

TableView::TableView(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
    setHorizontalHeader(new PaddedHeader(Qt::Horizontal));
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerItem);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    setRowPadding(10);
}

void TableView::fitColumns(const QStringList &widest)
{
    for (int column = 0; column < widest.size(); ++column) {
        const QString title = model()->headerData(column, Qt::Horizontal).toString();
        const int text = std::max(fontMetrics().horizontalAdvance(widest[column]),
                                  fontMetrics().horizontalAdvance(title) + 4);
        if (widest[column].isEmpty())
            m_stretching.append(column);
        else
            setColumnWidth(column, text + 2 * cellMargin + 10);
    }
}

void TableView::fitColumns(const TableModel &model)
{
    QStringList widest;
    for (const TableModel::Column &column : model.columns())
        widest.append(column.widest);
    fitColumns(widest);
    connect(&model, &TableModel::rowsInserted, this,
            [this, &model](const QModelIndex &, int first, int last) {
                widenForRows(model, first, last);
            });
    connect(&model, &TableModel::dataChanged, this,
            [this, &model](const QModelIndex &first, const QModelIndex &last) {
                widenForRows(model, first.row(), last.row());
            });
}

void TableView::widenForRows(const TableModel &model, int first, int last)
{
    for (int column = 0; column < model.columnCount(); ++column) {
        for (int row = first; model.columns()[column].growsToFit && row <= last; ++row) {
            const int needed =
                fontMetrics().horizontalAdvance(model.index(row, column).data().toString().left(60))
                + 2 * cellMargin + 10;
            if (needed > columnWidth(column)) {
                setColumnWidth(column, needed);
                shareSpareWidth();
            }
        }
    }
}

void TableView::setRowPadding(int pixels)
{
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + pixels);
}

void TableView::wrapRows()
{
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this,
            &QTableView::resizeRowsToContents, Qt::QueuedConnection);
}

void TableView::setEmptyHint(const QString &hint)
{
    if (std::exchange(m_emptyHint, hint) != hint)
        viewport()->update();
}

QString TableView::selectedKey() const
{
    return selectionModel()->selectedRows().value(0).data(KeyRole).toString();
}

void TableView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    shareSpareWidth();
}

void TableView::shareSpareWidth()
{
    if (m_stretching.isEmpty())
        return;
    // Qt's own stretching would squeeze the most important column to nothing in a narrow window. We
    // keep it readable, and let the table scroll.
    int spare = viewport()->width() - horizontalHeader()->length();
    for (const int column : std::as_const(m_stretching))
        spare += columnWidth(column);
    const int share = std::max(spare / static_cast<int>(m_stretching.size()), lineUnit(*this) * 10);
    for (const int column : std::as_const(m_stretching))
        setColumnWidth(column, share);
}

void TableView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colourOf(Tone::Muted, palette()));
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyHint);
}

} // namespace ui
