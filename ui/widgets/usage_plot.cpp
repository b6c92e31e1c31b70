#include "ui/widgets/usage_plot.h"

#include "app/present/wording.h"
#include "ui/widgets/look.h"

#include <QPainter>

#include <bit>
#include <cmath>

using namespace std::chrono_literals;
using app::Usage;
using app::Wording;

namespace ui {

UsagePlot::UsagePlot()
{
    setAccessibleName(tr("Memory and CPU over the last minutes"));
    setToolTip(tr("Of REA and all that it started. 100% CPU is one core."));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

void UsagePlot::setHistory(const QList<Usage::Point> &history)
{
    if (history.constData() == m_history.constData())
        return;
    m_history = history;
    update();
}

QSize UsagePlot::sizeHint() const
{
    return QSize(11, 10) * lineUnit(*this);
}

void UsagePlot::paintEvent(QPaintEvent * /*event*/)
{
    quint64 memoryTop = quint64{1} << 24;
    double cpuTop = 100;
    for (const Usage::Point &point : std::as_const(m_history)) {
        memoryTop = std::max(memoryTop, std::bit_ceil<quint64>(point.memoryBytes));
        cpuTop = std::max(cpuTop, std::ceil((point.cpuPercent.value_or(0) - 10) / 100) * 100);
    }
    Series memory{tr("Memory"),
                  {},
                  Wording::bytes(static_cast<qint64>(memoryTop)),
                  colourOf(Tone::Good, palette())};
    Series cpu{tr("CPU"), {}, Wording::percent(cpuTop), colourOf(Tone::Active, palette())};

    std::chrono::duration<double> span = 1min;
    if (!m_history.isEmpty()) {
        const Usage::Point &last = m_history.constLast();
        span = std::max<bridge::Clock::duration>(1min, last.at - m_history.constFirst().at);
        memory.latest = Wording::bytes(last.memoryBytes);
        cpu.latest = last.cpuPercent ? Wording::percent(*last.cpuPercent) : QString();
        for (const Usage::Point &point : std::as_const(m_history)) {
            const double x = 1 - (last.at - point.at) / span;
            memory.line.append(
                {x, static_cast<double>(point.memoryBytes) / static_cast<double>(memoryTop)});
            if (point.cpuPercent)
                cpu.line.append({x, std::min(1.0, *point.cpuPercent / cpuTop)});
        }
    }

    QPainter painter(this);
    const int caption = fontMetrics().height() + 2;
    const int half = (height() - caption) / 2;
    paintSeries(painter, {0, 0, width(), half}, memory);
    paintSeries(painter, {0, half, width(), half}, cpu);
    painter.setPen(colourOf(Tone::Muted, palette()));
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom,
                     tr("Last %1 min").arg(qRound(span / 1min)));
}

void UsagePlot::paintSeries(QPainter &painter, const QRect &area, const Series &series) const
{
    const int caption = fontMetrics().height() + 10;
    const QRect heading(area.topLeft(), QSize(area.width(), caption));
    const QRect chart = area.adjusted(0, caption, -1, -1);
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(heading, Qt::AlignLeft | Qt::AlignVCenter, series.title);
    painter.drawText(heading, Qt::AlignRight | Qt::AlignVCenter, series.latest);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRect(chart);

    if (series.line.size() > 1) {
        const QRectF inner = QRectF(chart).adjusted(1, 2, 0, -1);
        const QPolygonF line =
            QTransform(inner.width(), 0, 0, -inner.height(), inner.left(), inner.bottom())
                .map(series.line);
        QColor fillColour = series.colour;
        fillColour.setAlpha(45);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fillColour);
        painter.drawPolygon(QPolygonF(line)
                            << inner.bottomRight() << QPointF(line.first().x(), inner.bottom()));
        // The line is one pixel wide because Qt draws such lines fast, and the plot is redrawn
        // every second.
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(series.colour, 0));
        painter.drawPolyline(line);
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
    painter.setPen(colourOf(Tone::Muted, palette()));
    const QRect scale =
        painter.boundingRect(chart.adjusted(5, 3, 0, 0), Qt::AlignLeft | Qt::AlignTop, series.top);
    painter.fillRect(scale.adjusted(-2, 0, 2, 0), palette().base());
    painter.drawText(scale, Qt::AlignCenter, series.top);
}

} // namespace ui
