add_layer(
    SOURCES
        finding.cpp
    USES bridge_process)
