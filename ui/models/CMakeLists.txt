# The models link no widgets.
add_layer(
    SOURCES
        card_model.cpp
        case_models.cpp
        client_model.cpp
        held_calls.cpp
        log_model.cpp
        rule_model.cpp
        session_models.cpp
        table_model.cpp
        text_model.cpp
    USES app_cases app_monitor app_present)
