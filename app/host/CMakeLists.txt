add_layer(
    SOURCES
        backend.cpp
        client_operations.cpp
        health.cpp
        health_operations.cpp
        host.cpp
        host_lock.cpp
        host_log.cpp
        host_operations.cpp
        policy_operations.cpp
        session_operations.cpp
        settings_operations.cpp
        tool_counter.cpp
        tool_operations.cpp
        variable_operations.cpp
    USES app_health app_install app_monitor app_setup)
