# The models link no widgets.
add_layer(
    SOURCES
        card_model.cpp
        case_models.cpp
        client_model.cpp
        held_calls.cpp
        json_tree_model.cpp
        log_model.cpp
        rule_model.cpp
        session_models.cpp
        table_model.cpp
        text_model.cpp
        work_models.cpp
    USES app_cases app_monitor app_present)
