add_layer(
    SOURCES
        case_events.cpp
        case_finder.cpp
        case_hooks.cpp
        case_match.cpp
        case_report.cpp
        case_state.cpp
        evidence_files.cpp
        journal_recorder.cpp
        rea_saver.cpp
        real_folders.cpp
        session_history.cpp
    USES app_journal app_rea)
