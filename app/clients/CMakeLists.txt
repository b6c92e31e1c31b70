add_layer(
    SOURCES
        carry_over.cpp
        client_editor.cpp
        client_entries.cpp
        client_files.cpp
        client_record.cpp
        client_setup.cpp
        client_spec.cpp
        client_table.cpp
        file_change.cpp
    USES app_rea)
