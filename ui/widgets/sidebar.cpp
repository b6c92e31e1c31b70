#include "ui/widgets/sidebar.h"

#include "ui/widgets/look.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace ui {
namespace {

/// A badge's number is kept as its item's description, so that a screen reader says it too.
constexpr int badgeRole = Qt::AccessibleDescriptionRole;

class SidebarDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &page) const override
    {
        const int line = option.fontMetrics.height();
        return {option.fontMetrics.horizontalAdvance(page.data().toString()) + 4 * line + 24,
                line + 22};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &page) const override
    {
        painter->save();
        QRect area = option.rect.adjusted(6, 3, -7, 0);
        paintSelection(*painter, area, option);
        area.adjust(10, 0, -8, 0);
        const QColor colour =
            colourOf(option.state.testFlag(QStyle::State_Selected) ? Tone::Active : Tone::Normal,
                     option.palette);
        const int side = option.fontMetrics.height() + 3;
        QPixmap icon = page.data(Qt::DecorationRole)
                           .value<QIcon>()
                           .pixmap({side, side}, painter->device()->devicePixelRatioF());
        QPainter tint(&icon);
        tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tint.fillRect(icon.rect(), colour);
        tint.end();
        painter->drawPixmap(area.left(), area.top() + (area.height() - side) / 2, icon);
        painter->setPen(colour);
        painter->drawText(area.adjusted(side + 10, 0, 0, 0), Qt::AlignVCenter,
                          page.data().toString());
        paintBadge(*painter, area, option, page);
        painter->restore();
    }

private:
    static void paintBadge(QPainter &painter, const QRect &area, const QStyleOptionViewItem &option,
                           const QModelIndex &page)
    {
        const QString number = page.data(badgeRole).toString();
        if (number.isEmpty())
            return;
        const int height = option.fontMetrics.height();
        QRect badge(0, 0, std::max(height, option.fontMetrics.horizontalAdvance(number) + 10),
                    height);
        badge.moveCenter(area.center());
        badge.moveRight(area.right());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(Tone(page.data(ToneRole).toInt()), option.palette));
        painter.drawRoundedRect(badge, height / 2.0, height / 2.0);
        painter.setPen(option.palette.color(QPalette::Base));
        painter.drawText(badge, Qt::AlignCenter, number);
    }
};

} // namespace

Sidebar::Sidebar(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
    setItemDelegate(new SidebarDelegate(this));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);
}

void Sidebar::addPage(const QString &title, const QString &icon)
{
    addItem(new QListWidgetItem(svgIcon(icon), title));
    setFixedWidth(sizeHintForColumn(0));
}

void Sidebar::setBadge(int page, qsizetype number, Tone tone)
{
    item(page)->setData(badgeRole, number == 0 ? QString() : QString::number(number));
    item(page)->setData(ToneRole, static_cast<int>(tone));
}

void Sidebar::paintEvent(QPaintEvent *event)
{
    QListWidget::paintEvent(event);
    QPainter(viewport()).fillRect(width() - 1, 0, 1, height(), dividerColour(palette()));
}

} // namespace ui
