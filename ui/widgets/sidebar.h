#pragma once

#include "ui/models/roles.h"

#include <QListWidget>

namespace ui {

/// The column of pages at the left of the window. Each has an icon, a name and perhaps a badge.
class Sidebar : public QListWidget
{
    Q_OBJECT

public:
    explicit Sidebar(const QString &accessibleName);

    /// `icon` names a drawing in resources/icons, which is painted in the colour of the text.
    void addPage(const QString &title, const QString &icon);
    /// Shows a number beside a page's name, unless it is 0.
    void setBadge(int page, qsizetype number, Tone tone);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace ui
