add_layer(
    SOURCES
        desktop.cpp
        launch.cpp
        main_window.cpp
        notice_policy.cpp
    USES app_cli ui_pages ui_tray ui_wizard)
