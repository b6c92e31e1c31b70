add_layer(
    SOURCES
        asides.cpp
        call_log.cpp
        cancel_watch.cpp
        event_queue.cpp
        open_requests.cpp
        rea_process.cpp
        reloader.cpp
        session.cpp
        session_info.cpp
        session_registry.cpp
        stream_router.cpp
        stream_sink.h
        warm_spare.cpp
    USES bridge_log bridge_process bridge_protocol)
