add_layer(
    SOURCES
        approval_dialog.cpp
        autostart_box.cpp
        case_commands.cpp
        commands.cpp
        finding_list.cpp
        guard_commands.cpp
        inspect_dialog.cpp
        new_case_form.cpp
        session_actions.cpp
        status.cpp
        tool_call_dialog.cpp
    USES app_connector app_host ui_widgets)
