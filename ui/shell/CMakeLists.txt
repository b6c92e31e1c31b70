add_layer(
    SOURCES
        desktop.cpp
        launch.cpp
        main_window.cpp
        manual_index.cpp
        manual_window.cpp
        notice_policy.cpp
        status_header.cpp
    USES app_cli ui_pages ui_tray ui_wizard)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(ui_shell manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE)
