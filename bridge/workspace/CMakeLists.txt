add_layer(
    SOURCES
        instance_row.cpp
        seat.cpp
        session_row.cpp
        workspace.cpp
    USES bridge_instance)
