#include "ui/models/card_model.h"

namespace ui {

CardModel::CardModel(QObject *parent)
    : TableModel(QList<Column>(groupColumn + 1), parent)
{
}

void CardModel::setCards(const QList<Card> &cards)
{
    QList<Row> rows;
    for (const Card &card : cards) {
        Row row{card.key};
        for (const Line &line : card.lines)
            row.cells << line.text << line.remark;
        row.cells << Cell{card.group};
        rows.append(row);
    }
    setRows(rows);
}

QVariant CardModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole))
        return TableModel::data(index, role);
    // A list view asks only for its first column, so that column has to tell the whole card.
    QStringList texts;
    for (int column = 0; column < groupColumn; ++column)
        texts.append(TableModel::data(index.siblingAtColumn(column), Qt::DisplayRole).toString());
    texts.removeAll(QString());
    return role == Qt::ToolTipRole ? plainToolTip(texts.join(u'\n')) : texts.join(u", ");
}

} // namespace ui
