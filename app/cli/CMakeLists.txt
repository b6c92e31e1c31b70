add_layer(
    SOURCES
        ask.cpp
        call.cpp
        case_commands.cpp
        clients.cpp
        command_table.cpp
        connect.cpp
        guard_commands.cpp
        host_commands.cpp
        install.cpp
        journal_command.cpp
        parser.cpp
        policy_commands.cpp
        report_lines.cpp
        serve.cpp
        session_commands.cpp
        settings_commands.cpp
        setup.cpp
        terminal.cpp
    USES app_connector app_control app_present
    USES_PRIVATELY CLI11::CLI11)
