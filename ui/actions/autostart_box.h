#pragma once

#include <QCheckBox>

namespace app {
class Autostart;
} // namespace app

namespace ui {

/// The check box for starting at login. A click takes effect at once, and the box shows what the
/// desktop's own entry says.
class AutostartBox : public QCheckBox
{
    Q_OBJECT

public:
    explicit AutostartBox(const app::Autostart &autostart);

protected:
    void showEvent(QShowEvent *event) override;

private:
    const app::Autostart &m_autostart;
};

} // namespace ui
