#include "ui/tray/tray_probe.h"

#include <QSystemTrayIcon>

#include <objc/runtime.h>

namespace ui {

void probeTray(QObject * /*context*/, const std::function<void(bool present)> &done)
{
    done(QSystemTrayIcon::isSystemTrayAvailable());
}

void prepareTrayIcon()
{
    // When the menu opens, Qt asks the current event how often it was clicked. From macOS 27 that
    // event may be a gesture, and asking aborts the program (QTBUG-147449). Qt asks only in order
    // to emit `activated`, which we don't use here, so its two handlers are emptied.
    void (*const doNothing)(id, SEL) = [](id, SEL) {};
    for (const char *handler : {"statusItemClicked", "statusItemMenuBeganTracking:"}) {
        if (Method method = ::class_getInstanceMethod(::objc_lookUpClass("QStatusItemDelegate"),
                                                      ::sel_registerName(handler)))
            ::method_setImplementation(method, reinterpret_cast<IMP>(doNothing));
    }
}

bool clickOpensTrayMenu()
{
    return true;
}

} // namespace ui
