#pragma once

#include "ui/models/table_model.h"

#include <array>

namespace ui {

/// A list of cards, each with a few lines of text, for a `CardList`. Each line has two columns: its
/// text, and a remark at its right end. The last column holds the heading of the card's group.
class CardModel : public TableModel
{
    Q_OBJECT

public:
    static constexpr int lineCount = 4;
    static constexpr int groupColumn = 2 * lineCount;

    struct Line
    {
        Cell text;
        Cell remark;
    };

    struct Card
    {
        QString key;
        QString group;
        /// The first line is the title. A line with no text and no remark takes no room. The last
        /// one wraps if it is long.
        std::array<Line, lineCount> lines;
    };

    explicit CardModel(QObject *parent = nullptr);

    /// The cards of one group must follow each other.
    void setCards(const QList<Card> &cards);

    QVariant data(const QModelIndex &index, int role) const override;
};

} // namespace ui
