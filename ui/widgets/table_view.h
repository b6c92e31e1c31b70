#pragma once

#include <QTableView>

namespace ui {

class TableModel;

/// A table of whole rows that shows tones and progress bars, and a hint while it is empty.
class TableView : public QTableView
{
    Q_OBJECT

public:
    explicit TableView(const QString &accessibleName);

    /// Each column gets room for its title and for `widest`. An empty one stretches.
    void fitColumns(const QStringList &widest);
    void fitColumns(const TableModel &model);
    void setRowPadding(int pixels);
    void setEmptyHint(const QString &hint);

    /// Of the selected row.
    QString selectedKey() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_emptyHint;
};

} // namespace ui
