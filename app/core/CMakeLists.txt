add_layer(
    SOURCES
        finding.cpp
        visible_text.cpp
    USES bridge_process)
