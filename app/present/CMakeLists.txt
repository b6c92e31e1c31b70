add_layer(
    SOURCES
        diagnostics.cpp
        guard_text.cpp
        journal_text.cpp
        report_text.cpp
        session_text.cpp
        translated.cpp
        wording.cpp
    USES app_health)
