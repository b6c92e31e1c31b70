add_layer(
    SOURCES
        case_handlers.cpp
        case_json.cpp
        control_server.cpp
        guard_handlers.cpp
        host_handlers.cpp
        host_json.cpp
        policy_handlers.cpp
        rea_json.cpp
        running_host.cpp
        session_handlers.cpp
        session_json.cpp
        settings_handlers.cpp
    USES app_host)
