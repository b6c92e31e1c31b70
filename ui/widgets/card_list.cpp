#include "ui/widgets/card_list.h"

#include "ui/models/card_model.h"
#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QPainter>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace ui {
namespace {

class CardDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &card) const override
    {
        const auto lines =
            static_cast<int>(linesOf(card).size()
                             + std::max<qsizetype>(wrappedLastLine(option, card).size() - 1, 0));
        return {0, headingHeight(option, card) + lines * lineHeight(option) + 2 * padding};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &card) const override
    {
        painter->save();
        QRect area = option.rect.adjusted(6, 0, -6, 0);
        const int heading = headingHeight(option, card);
        painter->setPen(colourOf(Tone::Muted, option.palette));
        if (!headingOf(card).isEmpty())
            painter->drawText(QRect(area.left() + 10, area.top(), area.width() - 10, heading - 4),
                              Qt::AlignBottom, headingOf(card));
        area.setTop(area.top() + heading);
        paintSelection(*painter, area.adjusted(0, 1, 0, -1), option);

        QRect line(area.left() + 10, area.top() + padding, area.width() - 20, lineHeight(option));
        for (const QModelIndex &text : linesOf(card)) {
            const QStringList pieces = text.column() == lastText
                                           ? wrappedLastLine(option, card)
                                           : QStringList{text.data().toString()};
            paintLine(*painter, line, option, text, pieces.value(0));
            for (const QString &piece : pieces.mid(1)) {
                line.translate(0, line.height());
                painter->drawText(
                    line, Qt::AlignVCenter,
                    option.fontMetrics.elidedText(piece, Qt::ElideRight, line.width()));
            }
            line.translate(0, line.height());
        }
        painter->restore();
    }

private:
    static constexpr int padding = 7;
    static constexpr int lastText = CardModel::groupColumn - 2;

    /// Breaks the card's last text into three lines at most. The first leaves room for its remark.
    static QStringList wrappedLastLine(const QStyleOptionViewItem &option, const QModelIndex &card)
    {
        const int width = static_cast<const QListView *>(option.widget)->viewport()->width() - 32;
        const int remark = option.fontMetrics.horizontalAdvance(
            card.siblingAtColumn(lastText + 1).data().toString());
        const QString text = card.siblingAtColumn(lastText).data().toString().left(400);
        QTextLayout layout(text, option.font);
        QStringList pieces;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid() && pieces.size() < 3;
             line = layout.createLine()) {
            line.setLineWidth(width - (pieces.isEmpty() && remark > 0 ? remark + 10 : 0) - 2);
            pieces.append(
                text.mid(line.textStart(), pieces.size() == 2 ? -1 : line.textLength()).trimmed());
        }
        layout.endLayout();
        return pieces;
    }

    static int lineHeight(const QStyleOptionViewItem &option)
    {
        return option.fontMetrics.height() + 1;
    }

    /// Returns the heading of the card's group, if the card is the first of its group.
    static QString headingOf(const QModelIndex &card)
    {
        const QModelIndex group = card.siblingAtColumn(CardModel::groupColumn);
        const QString heading = group.data().toString();
        return heading == group.siblingAtRow(card.row() - 1).data().toString() ? QString()
                                                                               : heading;
    }

    static int headingHeight(const QStyleOptionViewItem &option, const QModelIndex &card)
    {
        if (!headingOf(card).isEmpty())
            return lineHeight(option) + 14;
        return card.row() == 0 ? 6 : 0;
    }

    /// Returns the index of the text of each line that isn't empty.
    static QModelIndexList linesOf(const QModelIndex &card)
    {
        QModelIndexList lines;
        for (int column = 0; column < CardModel::groupColumn; column += 2) {
            const QModelIndex text = card.siblingAtColumn(column);
            if (!text.data().toString().isEmpty()
                || !card.siblingAtColumn(column + 1).data().toString().isEmpty())
                lines.append(text);
        }
        return lines;
    }

    static void paintLine(QPainter &painter, const QRect &line, const QStyleOptionViewItem &option,
                          const QModelIndex &text, const QString &shown)
    {
        // Draws one cell, and returns its width.
        const auto draw = [&](const QModelIndex &cell, const QString &whole, int room,
                              Qt::Alignment side) {
            const QString words = painter.fontMetrics().elidedText(whole, Qt::ElideMiddle, room);
            painter.setPen(colourOf(Tone(cell.data(ToneRole).toInt()), option.palette));
            painter.drawText(line, static_cast<int>(side | Qt::AlignVCenter), words);
            return painter.fontMetrics().horizontalAdvance(words);
        };
        QFont font = option.font;
        painter.setFont(font);
        const QModelIndex remark = text.siblingAtColumn(text.column() + 1);
        const int taken =
            draw(remark, remark.data().toString(), line.width() * 3 / 5, Qt::AlignRight);
        font.setBold(text.column() == 0);
        painter.setFont(font);
        draw(text, shown, line.width() - (taken > 0 ? taken + 10 : 0), Qt::AlignLeft);
        if (const QVariant percent = text.data(PercentRole); percent.isValid())
            paintProgress(painter, QRect(line.left(), line.bottom() + 1, line.width(), 3),
                          percent.toInt(), colourOf(Tone::Active, option.palette));
    }
};

} // namespace

CardList::CardList(const QString &accessibleName, CardModel &cards)
{
    setAccessibleName(accessibleName);
    setItemDelegate(new CardDelegate(this));
    setFrameShape(NoFrame);
    setWordWrap(true); // The view then lays its cards out again when its width changes.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    setModel(&cards);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CardList::selectedKeyChanged);
}

QString CardList::selectedKey() const
{
    return selectionModel()->selectedIndexes().value(0).data(KeyRole).toString();
}

void CardList::select(const QString &key)
{
    for (const QModelIndex &card :
         model()->match(model()->index(0, 0), KeyRole, key, 1, Qt::MatchExactly))
        setCurrentIndex(card);
}

void CardList::selectFirstIfNone()
{
    if (selectedKey().isEmpty())
        setCurrentIndex(model()->index(0, 0));
}

/// A list view watches only its first column, whereas a card shows them all.
void CardList::dataChanged(const QModelIndex &first, const QModelIndex &last,
                           const QList<int> &roles)
{
    const QModelIndex card = first.siblingAtColumn(0);
    QListView::dataChanged(card, last.siblingAtColumn(0), roles);
    if (last.column() == CardModel::groupColumn
        || sizeHintForIndex(card).height() != visualRect(card).height())
        scheduleDelayedItemsLayout();
}

QWidget *makeListColumn(CardList *list, const QList<QWidget *> &buttons)
{
    auto *column = new QWidget;
    column->setBackgroundRole(QPalette::Base);
    column->setAutoFillBackground(true);
    auto *below = new QVBoxLayout;
    below->setContentsMargins(8, 0, 8, 8);
    for (QWidget *button : buttons)
        below->addWidget(button);
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->addWidget(list, 1);
    layout->addLayout(below);
    return column;
}

QWidget *makeListAndPane(const QString &name, QWidget *list, int widthInLines, QWidget *pane)
{
    auto *splitter = new QSplitter;
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    splitter->addWidget(list);
    splitter->addWidget(pane);
    splitter->setStretchFactor(1, 1);
    list->setMinimumWidth(lineUnit(*list) * 10);
    splitter->setSizes({lineUnit(*list) * widthInLines, 1});
    return splitter;
}

} // namespace ui
