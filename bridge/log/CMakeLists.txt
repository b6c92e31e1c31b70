add_layer(
    SOURCES
        flood_guard.cpp
        log.cpp
        log_entry.cpp
        log_output.cpp
        logger.cpp
        redactor.cpp
    USES bridge_base)
