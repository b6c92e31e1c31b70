add_layer(
    SOURCES
        commands.cpp
        finding_list.cpp
        inspect_dialog.cpp
        status.cpp
    USES app_host ui_widgets)
