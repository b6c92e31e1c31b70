#pragma once

#include <QTableView>

namespace ui {

class TableModel;

/// A table in which whole rows are selected. It shows the cells' tones and progress bars, and a
/// hint while it is empty.
class TableView : public QTableView
{
    Q_OBJECT

public:
    explicit TableView(const QString &accessibleName);

    /// Makes each column wide enough for its title and for its text in `widest`. A column whose
    /// text there is empty stretches.
    void fitColumns(const QStringList &widest);
    void fitColumns(const TableModel &model);
    void setRowPadding(int pixels);
    /// Makes each row as tall as its longest text needs, so that no sentence is cut off.
    void wrapRows();
    void setEmptyHint(const QString &hint);

    /// Returns the key of the selected row, or an empty string if no row is selected.
    QString selectedKey() const;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void widenForRows(const TableModel &model, int first, int last);
    void shareSpareWidth();

    QList<int> m_stretching; ///< The columns that share the spare width.
    QString m_emptyHint;
};

} // namespace ui
