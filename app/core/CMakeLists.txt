add_layer(
    SOURCES
        finding.cpp
        job.cpp
        serial_worker.cpp
        visible_text.cpp
    USES bridge_process)
