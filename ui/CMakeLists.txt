find_package(Qt6 REQUIRED GLOBAL COMPONENTS LinguistTools Svg Widgets)
if(OS STREQUAL "linux")
    find_package(Qt6 REQUIRED GLOBAL COMPONENTS DBus)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(xcb REQUIRED IMPORTED_TARGET GLOBAL xcb)
    set(desktop_libraries Qt6::DBus PkgConfig::xcb)
endif()

# The models link no widgets.
add_library(ui_models STATIC
    models/client_model.cpp
    models/log_model.cpp
    models/session_models.cpp
    models/table_model.cpp
    models/text_model.cpp)
target_include_directories(ui_models PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(ui_models PUBLIC app PRIVATE product_options)

add_library(ui STATIC
    actions/commands.cpp
    actions/finding_list.cpp
    actions/inspect_dialog.cpp
    actions/status.cpp
    pages/clients_page.cpp
    pages/doctor_panel.cpp
    pages/environment_page.cpp
    pages/health_page.cpp
    pages/logs_page.cpp
    pages/policy_page.cpp
    pages/session_pane.cpp
    pages/sessions_page.cpp
    pages/settings_page.cpp
    pages/token_field.cpp
    shell/desktop.cpp
    shell/launch.cpp
    shell/main_window.cpp
    shell/notice_policy.cpp
    tray/notifier.h
    tray/notifier_${OS}.cpp
    tray/tray.cpp
    tray/tray_menu.cpp
    tray/tray_probe_${OS}.cpp
    widgets/diff_view.cpp
    widgets/look.cpp
    widgets/setting_editor.cpp
    widgets/table_view.cpp
    widgets/usage_plot.cpp
    widgets/variable_editor.cpp
    widgets/widgets.cpp
    wizard/clients_step.cpp
    wizard/setup_wizard.cpp
    wizard/step.cpp
    wizard/tool_extras.cpp
    wizard/tools_step.cpp)
target_link_libraries(ui
    PUBLIC ui_models Qt6::Widgets
    PRIVATE product_options Qt6::Svg ${desktop_libraries})

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

add_executable(rea-bridge-tray tray_main.cpp)
target_compile_definitions(rea-bridge-tray PRIVATE REA_BRIDGE_VERSION="${PROJECT_VERSION}")
target_link_libraries(rea-bridge-tray PRIVATE ui product_options)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(rea-bridge-tray translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
