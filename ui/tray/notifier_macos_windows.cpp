#include "ui/tray/notifier.h"

namespace ui {

void Notifier::show(const QString &title, const QString &text)
{
    // We always fall back on the tray icon, because macOS and Windows show its messages as their
    // own notifications, in plain text.
    emit unavailable(title, text);
}

} // namespace ui
