add_layer(
    SOURCES
        preparer.h
        idle_timer.cpp
        session_info.cpp
        session_log.cpp
        session_config.cpp
        tool_catalog.h
    USES bridge_log bridge_process bridge_protocol)
