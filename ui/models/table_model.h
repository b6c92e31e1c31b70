#pragma once

#include "ui/models/roles.h"

#include <QAbstractTableModel>

#include <optional>

namespace ui {

/// A table that is given all its rows anew, and tells its views only what differs. So selections
/// hold, and a second's tick repaints a cell or two.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    struct Column
    {
        QString title;
        QString widest; ///< A typical long value. The column without one stretches.
        bool isNumeric = false;
    };

    struct Cell
    {
        QString text;
        std::optional<double> order; ///< Without one, it sorts by its text.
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
