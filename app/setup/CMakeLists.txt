add_layer(
    SOURCES
        cache_filler.cpp
        setup.cpp
        tool_counts.cpp
    USES app_clients
    USES_PRIVATELY app_cases app_connector)
