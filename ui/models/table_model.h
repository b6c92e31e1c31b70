#pragma once

#include "ui/models/roles.h"

#include <QAbstractTableModel>

#include <optional>

namespace ui {

/// A table model that is given all its rows at each update, and tells its views only what has
/// changed. Selections therefore survive an update, and the update of each second repaints only a
/// cell or two.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    struct Column
    {
        QString title;
        /// A typical long value, which sets the column's width. If it is empty, the column
        /// stretches.
        QString widest;
        bool isNumeric = false;
        bool growsToFit = false; ///< It is widened for a longer value, so that none is cut off.
    };

    struct Cell
    {
        QString text;
        Tone tone = Tone::Normal;
        std::optional<int> percent;

        friend bool operator==(const Cell &, const Cell &) = default;
    };

    struct Row
    {
        QString key;
        QList<Cell> cells;
    };

    TableModel(QList<Column> columns, QObject *parent);

    const QList<Column> &columns() const { return m_columns; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    void setRows(const QList<Row> &rows);

private:
    void removeAllBut(const QList<Row> &rows);
    void updateCells(int row, const QList<Cell> &cells);
    QVariant alignmentOf(int column) const;

    QList<Column> m_columns;
    QList<Row> m_rows;
};

} // namespace ui
