add_layer(
    SOURCES
        credentials.cpp
        journal_backlog.cpp
        journal_database.cpp
        journal_entry.cpp
        journal_export.cpp
        journal_filter.cpp
        journal_reader.cpp
        journal_schema.cpp
        journal_writer.cpp
        notes.cpp
        result_search.cpp
        result_tables.cpp
        row_result.cpp
        selection.cpp
        sqlite_file.cpp
        stored_arguments.cpp
        stored_result.cpp
    USES app_core app_platform app_text bridge_log bridge_protocol
    USES_PRIVATELY app_rea Qt6::Sql)
