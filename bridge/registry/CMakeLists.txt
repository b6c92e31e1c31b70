add_layer(
    SOURCES
        session_registry.cpp
        slot_allocator.cpp
        slot_policy.cpp
        warm_spare.cpp
    USES bridge_session)
