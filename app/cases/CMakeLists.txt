add_layer(
    SOURCES
        case_events.cpp
        case_finder.cpp
        case_hooks.cpp
        case_match.cpp
        case_report.cpp
        case_state.cpp
        evidence/case_archive.cpp
        evidence/case_archives.cpp
        evidence/case_evidence.cpp
        evidence/evidence_collector.cpp
        evidence/evidence_database.cpp
        evidence/evidence_export.cpp
        evidence/evidence_files.cpp
        evidence/evidence_supply.cpp
        evidence/intake.cpp
        evidence/loss_notes.cpp
        evidence/parcels.cpp
        journal_recorder.cpp
        real_folders.cpp
        session_history.cpp
        target_saver.cpp
    USES app_journal app_rea
    USES_PRIVATELY Qt6::Sql)
