#pragma once

#include "app/monitor/usage_meter.h"

#include <QWidget>

namespace ui {

/// A session's memory and CPU over the last minutes.
class UsagePlot : public QWidget
{
    Q_OBJECT

public:
    UsagePlot();

    void setHistory(const QList<app::Usage::Point> &history);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Series
    {
        QString title;
        QString latest;
        QString top;
        QColor colour;
        QPolygonF line; ///< The points, scaled to a unit square in which y points upwards.
    };

    void paintSeries(QPainter &painter, const QRect &area, const Series &series) const;

    QList<app::Usage::Point> m_history;
};

} // namespace ui
