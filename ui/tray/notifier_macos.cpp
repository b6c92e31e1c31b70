#include "ui/tray/notifier.h"

namespace ui {

void Notifier::show(const QString &title, const QString &text)
{
    // We always fall back on the menu bar icon, because its messages already go to the Notification
    // Centre as plain text.
    emit unavailable(title, text);
}

} // namespace ui
