add_layer(
    SOURCES
        cancel_watch.cpp
        case_work.cpp
        instance.cpp
        own_requests.cpp
        rea_calls.cpp
        rea_output.cpp
        rea_process.cpp
        reloader.cpp
        rescues.cpp
        running_calls.cpp
        sandbox_hints.cpp
        sharing.cpp
    USES bridge_call)
