add_layer(
    SOURCES
        client_calls.cpp
        event_queue.cpp
        session.cpp
        stream_router.cpp
        stream_sink.h
    USES bridge_stages)
