add_layer(
    SOURCES
        chat.cpp
        desk.cpp
        desk_target.cpp
        instance_row.cpp
        seat.cpp
        session_row.cpp
        workspace.cpp
    USES bridge_instance)
