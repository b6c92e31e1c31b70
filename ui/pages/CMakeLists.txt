add_layer(
    SOURCES
        case_pane.cpp
        case_settings_panel.cpp
        cases_page.cpp
        clients_page.cpp
        doctor_panel.cpp
        environment_page.cpp
        guard_panel.cpp
        health_page.cpp
        journal_panel.cpp
        logs_page.cpp
        policy_page.cpp
        session_pane.cpp
        sessions_page.cpp
        settings_page.cpp
        token_field.cpp
    USES ui_actions)
