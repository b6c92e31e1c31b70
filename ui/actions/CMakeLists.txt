add_layer(
    SOURCES
        commands.cpp
        commands_cases.cpp
        finding_list.cpp
        inspect_dialog.cpp
        new_case_form.cpp
        status.cpp
        tool_call_dialog.cpp
    USES app_connector app_host ui_widgets)
