add_layer(
    SOURCES
        card_list.cpp
        code_highlighter.cpp
        diff_view.cpp
        duration_field.cpp
        json_view.cpp
        look.cpp
        markdown_view.cpp
        setting_editor.cpp
        sidebar.cpp
        table_view.cpp
        usage_plot.cpp
        variable_editor.cpp
        widgets.cpp
    USES ui_models Qt6::Widgets
    USES_PRIVATELY Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(ui_widgets icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
