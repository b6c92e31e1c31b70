add_layer(
    SOURCES
        notifier.h
        notifier_${LINUX_OR_OTHERS}.cpp
        tray.cpp
        tray_menu.cpp
        tray_probe_${OS}.cpp
    USES ui_actions
    USES_PRIVATELY ${desktop_libraries})
