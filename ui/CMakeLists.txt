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
    commands.cpp
    common/diff_view.cpp
    common/look.cpp
    common/table_view.cpp
    common/tool_counter.cpp
    common/widgets.cpp
    desktop.cpp
    launch.cpp
    status.cpp
    tray/notifier.h
    tray/notifier_${OS}.cpp
    tray/tray.cpp
    tray/tray_menu.cpp
    tray/tray_probe_${OS}.cpp
    window/clients_page.cpp
    window/doctor_panel.cpp
    window/environment_page.cpp
    window/finding_list.cpp
    window/health_page.cpp
    window/inspect_dialog.cpp
    window/logs_page.cpp
    window/main_window.cpp
    window/policy_page.cpp
    window/session_pane.cpp
    window/sessions_page.cpp
    window/setting_editor.cpp
    window/settings_page.cpp
    window/token_field.cpp
    window/usage_plot.cpp
    window/variable_editor.cpp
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
