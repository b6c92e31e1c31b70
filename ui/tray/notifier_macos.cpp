#include "ui/tray/notifier.h"

namespace ui {

void Notifier::show(const QString &title, const QString &text)
{
    // The menu bar icon's own messages go to the Notification Centre, and as plain text.
    emit unavailable(title, text);
}

} // namespace ui
