#pragma once

#include "app/text/json_tree.h"

#include <QAbstractItemModel>

#include <memory>

namespace ui {

/// The values of a JSON text, each with its name. It reads only those that a view asks for.
class JsonTreeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// The tree may be null.
    void setTree(std::shared_ptr<const app::JsonTree> tree);
    QModelIndex indexOf(app::JsonTree::Node node) const;
    /// An invalid index stands for the root.
    static app::JsonTree::Node nodeAt(const QModelIndex &index)
    {
        return static_cast<app::JsonTree::Node>(index.internalId());
    }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return 2; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// A text that is one plain value has that as its only row.
    bool isRootShown() const { return m_tree->childCount(app::JsonTree::root) == 0; }
    QString summaryOf(app::JsonTree::Node node) const;

    std::shared_ptr<const app::JsonTree> m_tree;
};

} // namespace ui
