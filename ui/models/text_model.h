#pragma once

#include "ui/models/table_model.h"

namespace ui {

/// A table of text that comes from other programs, and is therefore escaped. A row's key is its
/// number.
class TextModel : public TableModel
{
    Q_OBJECT

public:
    explicit TextModel(QList<Column> columns, QObject *parent = nullptr)
        : TableModel(std::move(columns), parent)
    {
    }

    void update(const QList<QStringList> &texts);
};

} // namespace ui
