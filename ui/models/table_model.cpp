#include "ui/models/table_model.h"

#include <QSet>

namespace ui {

TableModel::TableModel(QList<Column> columns, QObject *parent)
    : QAbstractTableModel(parent)
    , m_columns(std::move(columns))
{
}

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &row = m_rows.at(index.row());
    const Cell &cell = row.cells.at(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::ToolTipRole:
        return cell.text.isEmpty() || m_columns[index.column()].isNumeric ? QVariant()
                                                                          : plainToolTip(cell.text);
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case KeyRole:
        return row.key;
    case ToneRole:
        return static_cast<int>(cell.tone);
    case PercentRole:
        return cell.percent ? *cell.percent : QVariant();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
}

void TableModel::setRows(const QList<Row> &rows)
{
    removeAllBut(rows);
    for (int at = 0; at < rows.size(); ++at) {
        int from = at;
        while (from < m_rows.size() && m_rows.at(from).key != rows[at].key)
            ++from;
        if (from == m_rows.size()) {
            beginInsertRows({}, at, at);
            m_rows.insert(at, rows[at]);
            endInsertRows();
        } else if (from != at) {
            beginMoveRows({}, from, from, {}, at);
            m_rows.move(from, at);
            endMoveRows();
        }
        updateCells(at, rows[at].cells);
    }
}

void TableModel::removeAllBut(const QList<Row> &rows)
{
    QSet<QString> kept;
    for (const Row &row : rows)
        kept.insert(row.key);
    for (int last = rowCount() - 1; last >= 0; --last) {
        int first = last + 1;
        while (first > 0 && !kept.contains(m_rows.at(first - 1).key))
            --first;
        if (first > last)
            continue;
        beginRemoveRows({}, first, last);
        m_rows.remove(first, last - first + 1);
        endRemoveRows();
        last = first;
    }
}

void TableModel::updateCells(int row, const QList<Cell> &cells)
{
    for (int column = 0; column < cells.size(); ++column) {
        if (m_rows.at(row).cells.at(column) == cells[column])
            continue;
        m_rows[row].cells[column] = cells[column];
        emit dataChanged(index(row, column), index(row, column));
    }
}

QVariant TableModel::alignmentOf(int column) const
{
    return (Qt::AlignVCenter | (m_columns[column].isNumeric ? Qt::AlignRight : Qt::AlignLeft))
        .toInt();
}

} // namespace ui
