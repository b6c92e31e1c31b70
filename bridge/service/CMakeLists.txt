add_layer(
    SOURCES
        bridge_service.cpp
    USES bridge_http bridge_local)
