add_layer(
    SOURCES
        setup.cpp
        tool_counts.cpp
    USES app_clients)
