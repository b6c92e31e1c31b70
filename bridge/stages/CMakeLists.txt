add_layer(
    SOURCES
        agent_tool_stage.cpp
        cache_files.cpp
        cache_lookup.cpp
        case_stages.cpp
        desk_stage.cpp
        guard_stage.cpp
        list_stage.cpp
        listing_cache.cpp
        news_stage.cpp
        reuse_stage.cpp
        sample_stage.cpp
        send_stage.cpp
        stages.cpp
    USES bridge_workspace)
