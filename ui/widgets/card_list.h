#pragma once

#include <QListView>

namespace ui {

class CardModel;

/// Shows the cards of a `CardModel` one below the other, under the headings of their groups.
class CardList : public QListView
{
    Q_OBJECT

public:
    CardList(const QString &accessibleName, CardModel &cards);

    /// Returns the key of the selected card, or an empty string if none is selected.
    QString selectedKey() const;
    /// Selects the card with this key, if there is one.
    void select(const QString &key);
    void selectFirstIfNone();

signals:
    void selectedKeyChanged();

protected:
    void dataChanged(const QModelIndex &first, const QModelIndex &last,
                     const QList<int> &roles) override;
};

/// Puts buttons below a list, on the list's own background.
QWidget *makeListColumn(CardList *list, const QList<QWidget *> &buttons);

/// Puts a list at the left of the pane that shows its selected item. The window remembers the
/// list's width under `name`.
QWidget *makeListAndPane(const QString &name, QWidget *list, int widthInLines, QWidget *pane);

} // namespace ui
