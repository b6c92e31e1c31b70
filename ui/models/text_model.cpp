#include "ui/models/text_model.h"

#include "app/present/wording.h"

namespace ui {

void TextModel::update(const QList<QStringList> &texts)
{
    QList<Row> rows;
    for (const QStringList &line : texts) {
        Row row{QString::number(rows.size())};
        for (int column = 0; column < columnCount(); ++column)
            row.cells.append({app::Wording::escaped(line.value(column))});
        rows.append(row);
    }
    // We clear the table first. Rows are keyed by number, so the selection would otherwise pass to
    // whichever new row has the same number.
    setRows({});
    setRows(rows);
}

} // namespace ui
