#include "ui/models/json_tree_model.h"

#include "app/present/wording.h"
#include "ui/models/roles.h"

#include <QLocale>

using namespace Qt::StringLiterals;
using app::JsonTree;

namespace ui {

void JsonTreeModel::setTree(std::shared_ptr<const JsonTree> tree)
{
    beginResetModel();
    m_tree = std::move(tree);
    endResetModel();
}

QModelIndex JsonTreeModel::indexOf(JsonTree::Node node) const
{
    return node == JsonTree::root && !isRootShown() ? QModelIndex()
                                                    : createIndex(m_tree->row(node), 0, node);
}

QModelIndex JsonTreeModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column,
                       isRootShown() ? JsonTree::root : m_tree->child(nodeAt(parent), row));
}

QModelIndex JsonTreeModel::parent(const QModelIndex &child) const
{
    return nodeAt(child) == JsonTree::root ? QModelIndex() : indexOf(m_tree->parent(nodeAt(child)));
}

int JsonTreeModel::rowCount(const QModelIndex &parent) const
{
    if (!m_tree || parent.column() > 0)
        return 0;
    return !parent.isValid() && isRootShown() ? 1 : m_tree->childCount(nodeAt(parent));
}

QVariant JsonTreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const JsonTree::Node node = nodeAt(index);
    const JsonTree::Kind kind = m_tree->kind(node);
    if (role == ToneRole)
        return static_cast<int>(index.column() == 0               ? Tone::Normal
                                : kind == JsonTree::Kind::String  ? Tone::Good
                                : kind == JsonTree::Kind::Literal ? Tone::Active
                                                                  : Tone::Muted);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const QString text =
        index.column() == 0 ? app::Wording::shortened(m_tree->name(node), 200) : summaryOf(node);
    return role == Qt::DisplayRole ? text : plainToolTip(text);
}

/// A closed object shows its first strings, so that a list of them can be read as it is.
QString JsonTreeModel::summaryOf(JsonTree::Node node) const
{
    const auto plain = [this](JsonTree::Node value, qsizetype bytes) {
        return app::Wording::escaped(
            m_tree->startOfValue(value, bytes).remove(u'\r').replace(u'\n', u'⏎'));
    };
    if (m_tree->kind(node) > JsonTree::Kind::Range || m_tree->childCount(node) == 0)
        return plain(node, 1000);
    QStringList values;
    for (int row = 0; m_tree->kind(node) == JsonTree::Kind::Object
                      && row < std::min(m_tree->childCount(node), 3);
         ++row) {
        if (const JsonTree::Node member = m_tree->child(node, row);
            m_tree->kind(member) == JsonTree::Kind::String)
            values.append(plain(member, 100));
    }
    return values.isEmpty() ? tr("Items: %1").arg(QLocale().toString(m_tree->itemCount(node)))
                            : values.join(u"  ·  ");
}

QVariant JsonTreeModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return section == 0 ? tr("Name") : tr("Value");
}

} // namespace ui
