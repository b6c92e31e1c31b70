add_layer(
    SOURCES
        cache_files.cpp
        cache_lookup.cpp
        case_stages.cpp
        guard_stage.cpp
        list_stage.cpp
        listing_cache.cpp
        send_stage.cpp
        stages.cpp
    USES bridge_workspace)
