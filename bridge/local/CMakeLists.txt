add_layer(
    SOURCES
        case_follower.cpp connector_link.cpp
        control_call.cpp
        local_server.cpp
    USES bridge_local_client bridge_registry)
