#include "ui/actions/autostart_box.h"

#include "app/platform/autostart.h"
#include "app/present/translated.h"
#include "ui/widgets/widgets.h"

namespace ui {

AutostartBox::AutostartBox(const app::Autostart &autostart)
    : QCheckBox(tr("Start REA Bridge in the tray at login"))
    , m_autostart(autostart)
{
    connect(this, &QCheckBox::clicked, this, [this](bool wanted) {
        if (const bridge::Result<> changed = m_autostart.setEnabled(wanted); !changed)
            showError(this, app::translated(changed.error()));
        setChecked(m_autostart.isEnabled());
    });
}

void AutostartBox::showEvent(QShowEvent * /*event*/)
{
    setChecked(m_autostart.isEnabled());
}

} // namespace ui
