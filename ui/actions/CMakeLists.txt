add_layer(
    SOURCES
        approval_dialog.cpp
        autostart_box.cpp
        commands.cpp
        commands_cases.cpp
        commands_guard.cpp
        finding_list.cpp
        inspect_dialog.cpp
        new_case_form.cpp
        session_actions.cpp
        status.cpp
        tool_call_dialog.cpp
    USES app_connector app_host ui_widgets)
