#include "ui/widgets/look.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QScreen>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QSvgRenderer>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace ui {
namespace {

/// Draws an icon from an SVG file. We don't use Qt's own SVG icon engine, because it is a plug-in
/// that some systems package separately.
class SvgIconEngine : public QIconEngine
{
public:
    explicit SvgIconEngine(QString path)
        : m_path(std::move(path))
    {
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode /*mode*/,
               QIcon::State /*state*/) override
    {
        QSvgRenderer renderer(m_path);
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(painter, rect);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

    /// Returns the sizes at which the icon is sent to a tray on D-Bus.
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return {{16, 16}, {22, 22}, {32, 32}, {48, 48}, {64, 64}};
    }

    QIconEngine *clone() const override { return new SvgIconEngine(m_path); }

private:
    QString m_path;
};

QPalette paletteOf(app::Theme theme)
{
    const auto pick = [theme](QRgb light, QRgb dark) {
        return QColor(theme == app::Theme::Dark ? dark : light);
    };
    QPalette palette(pick(0xF3F3F3, 0x44484F), pick(0xEFEFEF, 0x383B41));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1B1B1B, 0xE6E6E6));
        palette.setColor(QPalette::Disabled, role, pick(0x9A9A9A, 0x8C9097));
    }
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x1B1C1F));
    palette.setColor(QPalette::Disabled, QPalette::Base, pick(0xEFEFEF, 0x383B41));
    palette.setColor(QPalette::AlternateBase, pick(0xF7F7F7, 0x26282C));
    palette.setColor(QPalette::ToolTipBase, pick(0xFFFFFF, 0x44484F));
    palette.setColor(QPalette::PlaceholderText, pick(0x767676, 0x8E9198));
    palette.setColor(QPalette::Highlight, pick(0x2A72C3, 0x2F5F9E));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x1A5FB4, 0x78B1FF));
    return palette;
}

} // namespace

QColor colourOf(Tone tone, const QPalette &palette)
{
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    switch (tone) {
    case Tone::Muted:
        return isDark ? 0xB0B4BB : 0x676B72;
    case Tone::Good:
        return isDark ? 0x62CE8B : 0x17753A;
    case Tone::Active:
        return isDark ? 0x78B1FF : 0x1A5FB4;
    case Tone::Warning:
        return isDark ? 0xF2B84B : 0x935A00;
    case Tone::Bad:
        return isDark ? 0xFF8585 : 0xB9231F;
    case Tone::Normal:
        break;
    }
    return palette.color(QPalette::Text);
}

QColor dividerColour(const QPalette &palette)
{
    QColor colour = palette.color(QPalette::WindowText);
    colour.setAlpha(40);
    return colour;
}

void paintSelection(QPainter &painter, const QRect &area, const QStyleOptionViewItem &option)
{
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (!isSelected && !option.state.testFlag(QStyle::State_MouseOver))
        return;
    QColor colour = colourOf(Tone::Active, option.palette);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colour) : Qt::NoPen);
    colour.setAlpha(isSelected ? 36 : 14);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

void paintProgress(QPainter &painter, const QRectF &bar, int percent, QColor colour)
{
    painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * percent / 100, bar.height())),
                     colour);
    colour.setAlpha(60);
    painter.fillRect(bar, colour);
}

int lineUnit(const QWidget &widget)
{
    return widget.fontInfo().pixelSize() * 7 / 5;
}

void resizeInLines(QWidget &window, QSize lines)
{
    // The title bar needs room too, and under Wayland the available size includes the panels.
    const QSize room = window.screen()->availableSize() - QSize(40, 90);
    window.resize((lines * lineUnit(window)).boundedTo(room));
}

QIcon svgIcon(const QString &name)
{
    return QIcon(new SvgIconEngine(u":/icons/%1.svg"_s.arg(name)));
}

void Themer::apply(app::Theme theme)
{
    if (theme == m_theme)
        return;
    if (std::exchange(m_theme, theme) == app::Theme::System)
        m_systemStyle = QApplication::style()->name();
    // Our own palettes need the Fusion style, because native styles don't follow a palette.
    QApplication::setStyle(theme == app::Theme::System ? m_systemStyle : u"Fusion"_s);
    QApplication::setPalette(theme == app::Theme::System ? QPalette() : paletteOf(theme));
}

} // namespace ui
