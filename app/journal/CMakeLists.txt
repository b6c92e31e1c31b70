add_layer(
    SOURCES
        credentials.cpp
        journal_database.cpp
        journal_entry.cpp
        journal_export.cpp
        journal_filter.cpp
        journal_reader.cpp
        journal_writer.cpp
        selection.cpp
        sqlite_file.cpp
        stored_arguments.cpp
    USES app_core app_platform app_text bridge_log bridge_protocol
    USES_PRIVATELY app_rea Qt6::Sql)
