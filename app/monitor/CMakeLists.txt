add_layer(
    SOURCES
        session_monitor.cpp
        usage_meter.cpp
    USES bridge_service)
